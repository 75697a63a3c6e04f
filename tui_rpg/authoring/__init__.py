"""Tools for those who write worlds: checking, coverage, editing, the schema and the template."""
