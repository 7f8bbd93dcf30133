"""Real Chromium, driven through Playwright."""
