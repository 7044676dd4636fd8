"""The models being taught, each behind the protocol in `protocol.py`."""
