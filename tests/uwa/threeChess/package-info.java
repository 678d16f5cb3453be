/**
 * Stand-ins for the few members of the threeChess framework that the agent calls, so that it can be
 * compiled and tested without it. They hold no rules.
 */
package threeChess;
