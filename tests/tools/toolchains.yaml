channels: [conda-forge]
dependencies:
  - dart-sdk 3.12.*
  - dotnet-aspnetcore 10.0.*
  - dotnet-sdk 10.0.*
  - kotlin 2.3.*
  - nodejs 26.*
  - openjdk 25.*
