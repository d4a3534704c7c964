"""Joins the statement's wrapped lines with a space, which cuts payout ids in two."""

from solution import reconcile

reconcile(joint=" ")
