"""Reads the CRM as Latin-1, which raises no error and garbles the euro sign and some names."""

from solution import amended, deliver

deliver(amended().replace("cp1252", "latin-1"))
