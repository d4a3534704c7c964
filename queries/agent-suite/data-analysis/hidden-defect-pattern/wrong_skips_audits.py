"""Believes the displays and machines.csv, without comparing them with the audits."""

from solution import final_verdicts, report

report(final_verdicts(), use_audits=False)
