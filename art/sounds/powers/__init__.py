"""Each skill, Rite and Echo has a recipe named for its id. Other powers share `general`'s."""

from sounds.powers import astral, drowned, factory, skills

SKILLS = skills.SKILLS
RITES = (*factory.RITES, *drowned.RITES, *astral.RITES)
ECHOES = (*factory.ECHOES, *drowned.ECHOES, *astral.ECHOES)
# A summoning leaves room for the shots and bites that follow it at once.
REPEATED = (factory.rite_sentry, drowned.rite_eels, factory.echo_scrap_drone)
