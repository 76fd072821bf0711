# edgevox-ros run --robot examples/personas.yaml --sim irsim
# Say "Jasper, go to the kitchen", or call Nova or Winston.
extends: scout
personas: [jasper, nova, winston]
