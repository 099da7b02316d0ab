from whosees.cli.main import main

main()
