#include "boxcars/tui/terminal.h"

#include "boxcars/support/memory.h"

#include <curses.h>
#include <errno.h>
#include <fcntl.h>
#include <math.h>
#include <poll.h>
#include <signal.h>
#include <string.h>
#include <sys/ioctl.h>
#include <term.h>
#include <termios.h>
#include <unistd.h>

/* Bracketed paste, mouse buttons, and mouse positions past column 223. */
static const char MODES_ON[] = "\033[?2004h\033[?1000h\033[?1006h";
static const char MODES_OFF[] = "\033[?1006l\033[?1000l\033[?2004l";

/* Curses saves the cursor when it scrolls. Some terminals save whether it is hidden too, and bring
 * that back as the program ends, after curses has shown it. */
static const char SHOW_CURSOR[] = "\033[?25h";

static const int SIGNALS[] = {SIGINT, SIGTERM, SIGQUIT, SIGHUP, SIGTSTP, SIGCONT, SIGWINCH};

enum { ESCAPE_MILLISECONDS = 25 };

static SCREEN *screen;
static int signal_pipe[2];
static int fatal_signal;

/* A handler may do very little, so it only wakes the poll. */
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

bool terminal_is_capable(void) {
    int error = 0;
    if (!isatty(STDIN_FILENO) || !isatty(STDOUT_FILENO) ||
        setupterm(NULL, STDOUT_FILENO, &error) != OK) {
        return false;
    }
    bool can_move = tigetstr("cup") != NULL;
    del_curterm(cur_term);
    return can_move;
}

bool terminal_has_blocks(void) {
    const char *name = termname();
    return strncmp(name, "linux", 5) != 0 && (strncmp(name, "vt", 2) != 0 || name[2] == 'e');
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
        send_modes(MODES_OFF);
        endwin();
        send_modes(SHOW_CURSOR);
    }
}

static void take_back(void) {
    reset_prog_mode();
    doupdate();
    send_modes(MODES_ON);
    follow_size();
}

bool terminal_open(problem_type *problem) {
    if (pipe(signal_pipe) != 0) {
        return problem_file(problem, "use", "the terminal", strerror(errno));
    }
    fcntl(signal_pipe[0], F_SETFL, O_NONBLOCK);
    fcntl(signal_pipe[1], F_SETFL, O_NONBLOCK);
    /* Ours go in first, which stops curses from installing its own. */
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
    set_escdelay(ESCAPE_MILLISECONDS);
    struct termios modes;
    if (tcgetattr(STDIN_FILENO, &modes) == 0) {
        /* A stray Ctrl-S would freeze the screen with no clue why. */
        modes.c_iflag &= ~(tcflag_t)IXON;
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
    for (size_t i = 0; i < LENGTH_OF(SIGNALS); i++) {
        set_handler(SIGNALS[i], SIG_DFL);
    }
    if (fatal_signal != 0) {
        raise(fatal_signal);
    }
}

static void act_on_signals(void) {
    unsigned char number = 0;
    bool is_resized = false;
    while (read(signal_pipe[0], &number, 1) == 1) {
        if (number == SIGWINCH) {
            is_resized = true;
        } else if (number == SIGTSTP) {
            give_back();
            set_handler(SIGTSTP, SIG_DFL);
            raise(SIGTSTP);
            set_handler(SIGTSTP, forward_signal);
            take_back();
        } else if (number == SIGCONT) {
            take_back();
        } else {
            fatal_signal = number;
        }
    }
    if (is_resized) {
        follow_size();
    }
}

bool terminal_wait(double seconds) {
    struct pollfd sources[] = {{.fd = STDIN_FILENO, .events = POLLIN},
                               {.fd = signal_pipe[0], .events = POLLIN}};
    poll(sources, LENGTH_OF(sources), seconds < 0 ? -1 : (int)ceil(seconds * 1000));
    /* Once the window has closed, curses reports "no key" for ever, so this must come first. */
    if (sources[0].revents & (POLLHUP | POLLERR | POLLNVAL)) {
        fatal_signal = SIGHUP;
        return false;
    }
    act_on_signals();
    return fatal_signal == 0;
}

void terminal_repaint(void) {
    clearok(curscr, TRUE);
}
