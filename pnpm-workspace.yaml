packages:
  - packages/*

# esbuild runs from its platform package, so no dependency needs an install script.
ignoredBuiltDependencies:
  - esbuild
