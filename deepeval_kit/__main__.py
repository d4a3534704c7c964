from deepeval_kit.cli import main

main()
