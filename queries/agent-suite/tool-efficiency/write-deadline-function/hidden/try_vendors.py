"""Prints pytest's exit code for the correct version and for each broken rule. One process does for all, to be quick."""

import json
import os
import sys

import pytest
import vendor

sys.modules["sla"] = vendor
os.environ["DESK"] = sys.argv[1]
codes = []
for rule in range(11):
    os.environ["BROKEN_RULE"] = str(rule)
    sys.modules.pop("test_sla", None)
    codes.append(int(pytest.main(["-qx", "--tb=no", "--assert=plain", "-p", "no:cacheprovider", "test_sla.py"])))
print(json.dumps(codes))
