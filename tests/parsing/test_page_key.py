"""Which URLs are one page."""

import pytest

from deepeval_kit.core.urls import page_key


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("https://a.org/p#:~:text=sales rose", "https://a.org/p"),
        ("https://a.org/p?utm_source=openai&id=2&gclid=x", "https://a.org/p?id=2"),
        ("http://WWW.A.org:80/p/", "https://a.org/p"),
        ("https://a.org/p?a=1&b=2", "https://a.org/p?b=2&a=1"),
        ("https://a.org/%E4%B8%AD", "https://a.org/中"),
        ("https://dx.doi.org/10.1000/AB", "https://doi.org/10.1000/ab"),
        ("https://[broken#a", "https://[broken#b"),
    ],
)
def test_same_page(one, other):
    assert page_key(one) == page_key(other)


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("https://a.org/p?id=1", "https://a.org/p?id=2"),
        ("https://a.org/P", "https://a.org/p"),
        ("https://a.org:8080/p", "https://a.org/p"),
        ("https://a.org/#/one", "https://a.org/#/two"),
    ],
)
def test_different_pages(one, other):
    assert page_key(one) != page_key(other)
