/* The commands of tertius-match. Each takes a list that ends in NULL, and returns the exit status.
 */
#ifndef TERTIUS_MATCH_COMMANDS_H
#define TERTIUS_MATCH_COMMANDS_H

/* `argv` starts with the program's name. */
int command_play(const char *const *argv);

/* `words` are what follows the command's name. */
int command_report(const char *const *words);
int command_dynamics(const char *const *words);
int command_check(const char *const *words);

#endif
