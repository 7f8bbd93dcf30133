"""Our MCP tools beside Playwright MCP: instances of one model do the same tasks through each, from a shell."""
