"""Format 2: found stories, catching up, folders, feed health and full text. Articles are grouped on first use."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from alembic.operations import Operations

_STATEMENTS = """
ALTER TABLE articles ADD COLUMN story_id INTEGER REFERENCES stories (id) ON DELETE SET NULL;
ALTER TABLE articles ADD COLUMN pinned BOOLEAN DEFAULT 0 NOT NULL;
ALTER TABLE articles ADD COLUMN grouped BOOLEAN DEFAULT 0 NOT NULL;
ALTER TABLE feeds ADD COLUMN folder JSON DEFAULT '[]' NOT NULL;
ALTER TABLE feeds ADD COLUMN failures INTEGER DEFAULT '0' NOT NULL;
ALTER TABLE feeds ADD COLUMN next_try INTEGER;
ALTER TABLE feeds ADD COLUMN gone BOOLEAN DEFAULT 0 NOT NULL;
ALTER TABLE feeds ADD COLUMN full_text BOOLEAN DEFAULT 1 NOT NULL;
ALTER TABLE feeds ADD COLUMN private BOOLEAN;
ALTER TABLE stories ADD COLUMN found BOOLEAN DEFAULT 0 NOT NULL;
ALTER TABLE update_sources ADD COLUMN skipped BOOLEAN DEFAULT 0 NOT NULL;
ALTER TABLE updates ADD COLUMN printed BOOLEAN DEFAULT 0 NOT NULL;

CREATE TABLE corrections (
    id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    told TEXT NOT NULL,
    "before" JSON NOT NULL
);

CREATE TABLE fingerprints (
    article_id INTEGER NOT NULL,
    headline BLOB NOT NULL,
    opening BLOB NOT NULL,
    PRIMARY KEY (article_id),
    FOREIGN KEY(article_id) REFERENCES articles (id) ON DELETE CASCADE
);

CREATE TABLE key_terms (
    term INTEGER NOT NULL,
    published INTEGER NOT NULL,
    article_id INTEGER NOT NULL,
    PRIMARY KEY (term, published, article_id),
    FOREIGN KEY(article_id) REFERENCES articles (id) ON DELETE CASCADE
)
     WITHOUT ROWID;

CREATE TABLE pages (
    article_id INTEGER NOT NULL,
    wanted BOOLEAN DEFAULT 1 NOT NULL,
    by_user BOOLEAN DEFAULT 0 NOT NULL,
    fetched BOOLEAN DEFAULT 0 NOT NULL,
    attempts INTEGER DEFAULT '0' NOT NULL,
    problem TEXT,
    PRIMARY KEY (article_id),
    FOREIGN KEY(article_id) REFERENCES articles (id) ON DELETE CASCADE
);

CREATE TABLE paused_hosts (
    server TEXT NOT NULL,
    until INTEGER NOT NULL,
    PRIMARY KEY (server)
);

CREATE TABLE settings (
    name TEXT NOT NULL,
    value INTEGER NOT NULL,
    PRIMARY KEY (name)
);

CREATE TABLE term_counts (
    revision INTEGER NOT NULL,
    articles INTEGER NOT NULL,
    counts BLOB NOT NULL,
    PRIMARY KEY (revision)
);

CREATE INDEX ix_articles_coverage ON articles (state, story_id, source, published);
CREATE INDEX ix_articles_imported ON articles (published) WHERE imported = 1;
CREATE INDEX ix_articles_starred ON articles (published) WHERE starred = 1;
CREATE INDEX ix_articles_stored ON articles (stored);
CREATE INDEX ix_articles_story ON articles (story_id, state);
CREATE INDEX ix_articles_ungrouped ON articles (published) WHERE grouped = 0;
CREATE INDEX ix_key_terms_article_id ON key_terms (article_id);
CREATE INDEX ix_pages_wanted ON pages (wanted);
CREATE INDEX ix_stories_chosen ON stories (id) WHERE followed = 1 OR muted = 1;
CREATE INDEX ix_stories_merged_into ON stories (merged_into);
CREATE INDEX ix_stories_not_found ON stories (id) WHERE found = 0;
CREATE INDEX ix_update_sentences_text ON update_sentences (text);
CREATE INDEX ix_versions_edits ON versions (article_id) WHERE origin = 'edit'
"""


def step(operations: "Operations") -> None:
    for statement in _STATEMENTS.strip().split(";"):
        operations.execute(statement)
