"""From a walk over a document to its elements, shared by the browser and the mock."""
