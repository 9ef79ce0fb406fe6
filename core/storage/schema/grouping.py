"""What grouping remembers about articles. All of it is derived from their texts."""

from sqlalchemy import Column, Integer, LargeBinary, Table

from core.storage.schema.columns import Moment, metadata, owner

fingerprints = Table(
    "fingerprints",
    metadata,
    owner("article_id", "articles", primary_key=True),
    Column("headline", LargeBinary, nullable=False),
    Column("opening", LargeBinary, nullable=False),
)

# An inverted index in order of time, so that a look-up can stop after a term's nearest few articles.
key_terms = Table(
    "key_terms",
    metadata,
    Column("term", Integer, primary_key=True),
    Column("published", Moment, primary_key=True),
    owner("article_id", "articles", primary_key=True, index=True),
    sqlite_with_rowid=False,
)

# One row, or none. `revision` rises with each batch, so that a process can tell that another has grouped meanwhile.
term_counts = Table(
    "term_counts",
    metadata,
    Column("revision", Integer, primary_key=True),
    Column("articles", Integer, nullable=False),
    Column("counts", LargeBinary, nullable=False),
)
