#include "boxcars/tui/terminal.h"

#include "boxcars/support/memory.h"

#include <curses.h>
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/select.h>
#include <term.h>
#include <termios.h>
#include <unistd.h>

/* A keypad that sends plain signs and digits, though curses has just asked for sequences. Then
 * bracketed paste, mouse buttons, and mouse positions past column 223. */
static const char MODES_ON[] = "\033>\033[?2004h\033[?1000h\033[?1006h";
static const char MODES_OFF[] = "\033[?1006l\033[?1000l\033[?2004l";

/* Curses saves the cursor when it scrolls. Some terminals save whether it is hidden too, and bring
 * that back as the program ends, after curses has shown it. */
static const char SHOW_CURSOR[] = "\033[?25h";

static const int SIGNALS[] = {SIGINT, SIGTERM, SIGQUIT, SIGHUP, SIGTSTP, SIGCONT, SIGWINCH};

/* Parts of the names of terminals that understand what xterm does. */
static const char *const LIKE_XTERM[] = {"xterm", "256color",  "direct",  "kitty",   "ghostty",
                                         "foot",  "alacritty", "wezterm", "contour", "iterm",
                                         "vte",   "konsole",   "tmux",    "screen",  "putty"};

enum { NO_SIGNAL = 0 };

static SCREEN *screen;
static int signal_pipe[2];
static int fatal_signal;
static bool is_putty;

/* A handler may do very little, so it only ends the wait. */
static void forward_signal(int number) {
    int saved = errno;
    unsigned char byte = (unsigned char)number;
    ssize_t ignored = write(signal_pipe[1], &byte, 1);
    (void)ignored; /* a full pipe will wake it anyway */
    errno = saved;
}

static void set_handler(int number, void (*handler)(int)) {
    struct sigaction action = {.sa_handler = handler, .sa_flags = SA_RESTART};
    sigaction(number, &action, NULL);
}

static void send_modes(const char *modes) {
    ssize_t ignored = write(STDOUT_FILENO, modes, strlen(modes));
    (void)ignored; /* the window may have gone */
}

typedef enum { DESCRIPTION_MISSING, DESCRIPTION_DUMB, DESCRIPTION_GOOD } description_kind;

static description_kind look_up(const char *name) {
    int error = 0;
    if (name[0] == '\0' || setupterm((char *)name, STDOUT_FILENO, &error) != OK) {
        return DESCRIPTION_MISSING;
    }
    bool can_move = tigetstr("cup") != NULL;
    del_curterm(cur_term);
    return can_move ? DESCRIPTION_GOOD : DESCRIPTION_DUMB;
}

static bool is_like_xterm(const char *name) {
    for (size_t i = 0; i < LENGTH_OF(LIKE_XTERM); i++) {
        if (strstr(name, LIKE_XTERM[i]) != NULL) {
            return true;
        }
    }
    return false;
}

bool terminal_identify(void) {
    static const char STAND_IN[] = "xterm-256color";
    if (!isatty(STDIN_FILENO) || !isatty(STDOUT_FILENO)) {
        return false;
    }
    const char *name = getenv("TERM");
    if (name == NULL) {
        name = "";
    }
    is_putty = strstr(name, "putty") != NULL;
    description_kind description = look_up(name);
    /* Over ssh, a new terminal's name often arrives where its description is not installed. */
    if (description == DESCRIPTION_MISSING && is_like_xterm(name) &&
        look_up(STAND_IN) == DESCRIPTION_GOOD) {
        return setenv("TERM", STAND_IN, true) == 0;
    }
    if (description == DESCRIPTION_MISSING) {
        fprintf(stderr,
                "boxcars: This computer does not know the terminal \"%s\" (TERM).\n"
                "So the questions will come line by line.\n"
                "For the full screen, try: TERM=%s boxcars\n",
                text_excerpt(name).text, STAND_IN);
    }
    return description == DESCRIPTION_GOOD;
}

bool terminal_has_blocks(void) {
    const char *name = termname();
    return strncmp(name, "linux", 5) != 0 && (strncmp(name, "vt", 2) != 0 || name[2] == 'e');
}

bool terminal_is_putty(void) {
    return is_putty;
}

static void follow_size(void) {
    struct winsize size = {0};
    if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_row > 0 && size.ws_col > 0) {
        resizeterm(size.ws_row, size.ws_col);
    }
    terminal_repaint();
}

static void give_back(void) {
    if (screen != NULL && !isendwin()) {
        /* If the shell has already taken the terminal, this must not stop the program half way. */
        set_handler(SIGTTOU, SIG_IGN);
        send_modes(MODES_OFF);
        endwin();
        send_modes(SHOW_CURSOR);
        set_handler(SIGTTOU, SIG_DFL);
    }
}

static void take_back(void) {
    reset_prog_mode();
    doupdate();
    keypad(stdscr, TRUE); /* or curses would do it at the next key, and so undo the modes */
    send_modes(MODES_ON);
    follow_size();
}

bool terminal_open(problem_type *problem) {
    /* Started in the background, the program stops here, where any signal still ends it. */
    tcdrain(STDOUT_FILENO);
    if (pipe(signal_pipe) != 0) {
        return problem_file(problem, "use", "the terminal", strerror(errno));
    }
    fcntl(signal_pipe[0], F_SETFL, O_NONBLOCK);
    fcntl(signal_pipe[1], F_SETFL, O_NONBLOCK);
    /* Our handlers go in first, which stops curses from installing its own. */
    for (size_t i = 0; i < LENGTH_OF(SIGNALS); i++) {
        set_handler(SIGNALS[i], forward_signal);
    }
    use_env(FALSE); /* an exported LINES or COLUMNS is often stale */
    use_tioctl(TRUE);
    screen = newterm(NULL, stdout, stdin);
    if (screen == NULL) {
        return problem_file(problem, "use", "the terminal", "curses cannot start, so try --plain");
    }
    memory_before_failure(give_back);
    cbreak();
    noecho();
    nonl();
    keypad(stdscr, TRUE);
    nodelay(stdscr, TRUE);
    typeahead(-1);
    struct termios modes;
    if (tcgetattr(STDIN_FILENO, &modes) == 0) {
        /* A stray Ctrl-S would freeze the screen with no clue why. */
        modes.c_iflag &= ~(tcflag_t)IXON;
        /* macOS would keep Ctrl-O for itself. */
        modes.c_cc[VDISCARD] = _POSIX_VDISABLE;
        /* Ctrl-C and Ctrl-Z throw away unread keys, even one that curses has seen and is about to
         * read. That read must not wait for another. */
        modes.c_cc[VMIN] = 0;
        tcsetattr(STDIN_FILENO, TCSANOW, &modes);
        def_prog_mode();
    }
    send_modes(MODES_ON);
    follow_size();
    return true;
}

void terminal_close(void) {
    give_back();
    delscreen(screen);
    screen = NULL;
}

void terminal_pass_on_signal(void) {
    for (size_t i = 0; i < LENGTH_OF(SIGNALS); i++) {
        set_handler(SIGNALS[i], SIG_DFL);
    }
    if (fatal_signal != NO_SIGNAL) {
        raise(fatal_signal);
    }
}

void terminal_wake(void) {
    forward_signal(NO_SIGNAL);
}

typedef struct {
    bool is_from_worker;
    bool is_resized;
    bool is_suspended;
    bool is_continued;
} news_type;

static news_type read_signals(void) {
    news_type news = {0};
    unsigned char number = 0;
    while (read(signal_pipe[0], &number, 1) == 1) {
        if (number == NO_SIGNAL) {
            news.is_from_worker = true;
        } else if (number == SIGWINCH) {
            news.is_resized = true;
        } else if (number == SIGTSTP) {
            news.is_suspended = true;
        } else if (number == SIGCONT) {
            news.is_continued = true;
        } else {
            fatal_signal = number;
        }
    }
    return news;
}

static bool is_in_background(void) {
    pid_t owner = tcgetpgrp(STDIN_FILENO);
    return owner > 0 && owner != getpgrp();
}

/* "kill %1" and "bg" also continue the program, but leave the terminal with the shell. */
static void pause_until_in_front(bool must_stop) {
    while (fatal_signal == NO_SIGNAL && (must_stop || is_in_background())) {
        give_back();
        set_handler(SIGTSTP, SIG_DFL);
        raise(SIGTSTP);
        set_handler(SIGTSTP, forward_signal);
        read_signals();
        must_stop = false;
    }
    if (fatal_signal == NO_SIGNAL) {
        take_back();
    }
}

/* This uses select, because on macOS poll fails on a terminal. */
static bool wait_for_input(double seconds, bool wants_keys) {
    fd_set sources;
    FD_ZERO(&sources);
    FD_SET(signal_pipe[0], &sources);
    if (wants_keys) {
        FD_SET(STDIN_FILENO, &sources);
    }
    struct timeval limit = {.tv_sec = (time_t)seconds};
    limit.tv_usec = (suseconds_t)((seconds - (double)limit.tv_sec) * 1e6);
    return select(signal_pipe[0] + 1, &sources, NULL, NULL, seconds < 0 ? NULL : &limit) > 0 &&
           FD_ISSET(STDIN_FILENO, &sources);
}

wake_kind terminal_wait(double seconds, bool wants_keys) {
    bool has_keys = wait_for_input(seconds, wants_keys);
    /* Once the window has closed, curses reports "no key" for ever, so this must come first. */
    if (has_keys && !isatty(STDIN_FILENO)) {
        fatal_signal = SIGHUP;
        return WAKE_TO_END;
    }
    news_type news = read_signals();
    bool has_changed = news.is_suspended || news.is_continued || news.is_resized;
    if (news.is_suspended || news.is_continued) {
        pause_until_in_front(news.is_suspended);
    } else if (news.is_resized) {
        follow_size();
    }
    if (fatal_signal != NO_SIGNAL) {
        return WAKE_TO_END;
    }
    if (has_keys) {
        return WAKE_FOR_KEYS;
    }
    return news.is_from_worker && !has_changed ? WAKE_FOR_WORKER : WAKE_TO_DRAW;
}

void terminal_repaint(void) {
    clearok(curscr, TRUE);
}
