"""Drops the exit status when it writes __main__.py."""

import solution

solution.ENTRY = solution.ENTRY.replace("sys.exit(main(sys.argv[1:]))", "main(sys.argv[1:])")
solution.main()
