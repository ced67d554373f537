"""The door: input is tidied or refused here, once, so that the searches stay bare."""
