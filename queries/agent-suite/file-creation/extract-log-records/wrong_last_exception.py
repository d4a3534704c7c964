"""Takes the traceback's last exception, which only wraps the cause."""

from solution import entries, rebuild

rebuild(entries(), cause=-1)
