from town.cli.main import main

main()
