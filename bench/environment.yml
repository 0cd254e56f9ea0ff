# What `./dev bench` and `./dev lint` need for the vello_cpu peer.
name: gesso-peers
channels:
  - conda-forge
  - nodefaults
dependencies:
  - rust=1.96.0
