"""The effects agent: it maps the site, tries paths in forks, and judges each by what it did."""
