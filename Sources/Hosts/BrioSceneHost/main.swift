import BrioCLI

await CommandLineTool.main()
