"""Removes dots from addresses at every domain, which joins strangers."""

from solution import amended, deliver

deliver(amended().replace('if domain == "post.example.org"', "if domain"))
