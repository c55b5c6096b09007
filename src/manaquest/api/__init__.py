"""What stands behind the public names of `manaquest`. Import them from there."""
