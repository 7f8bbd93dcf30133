import sys

from parser_agent.main import main

sys.exit(main())
