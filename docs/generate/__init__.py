"""Makes docs/reference from the code. `make docs` writes it, and a test fails when it is stale.

To change a description there, change the docstring, comment or help text that it comes from.
"""
