"""Reads the CRM as Latin-1, which raises no error and garbles the euro sign and some names."""

from solution import SCRIPT, deliver

deliver(SCRIPT.replace("cp1252", "latin-1"))
