"""Removes dots from addresses at every domain, which joins strangers."""

from solution import SCRIPT, deliver

deliver(SCRIPT.replace('found[2] == "post.example.org"', "found[2]"))
