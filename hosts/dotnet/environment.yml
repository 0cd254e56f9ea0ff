# What building and testing the .NET host needs. `./dev` installs it.
name: gesso-dotnet
channels:
  - conda-forge
  - nodefaults
dependencies:
  - dotnet-sdk=10.0.401
