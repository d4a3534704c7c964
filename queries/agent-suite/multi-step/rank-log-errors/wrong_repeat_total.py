"""Takes "repeated N times" to include the first occurrence."""

from solution import SCRIPT, deliver

deliver(SCRIPT.replace("int(repeat[1])", "int(repeat[1]) - 1"))
