"""The effects agent: it maps the site, tries lines in forks, and judges each by what it did."""
