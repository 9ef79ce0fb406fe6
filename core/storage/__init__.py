"""The library on disk: schema, migrations, and one module of queries for each noun."""
