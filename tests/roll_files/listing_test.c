/* What a list of files holds, and the paths that it gives. */
#include "testing.h"

#include "boxcars/roll_files/finding/listing.h"
#include "boxcars/roll_files/finding/usual_folders.h"
#include "boxcars/support/path.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static void make_files(const char *command) {
    ck_assert_int_eq(testing_shell("%s", command).status, 0);
}

static const char *full_path(const char *path) {
    return testing_keep(realpath(path, NULL));
}

static const char *names_of(const folder_listing_type *listing) {
    text_type names = {0};
    for (size_t i = 0; i < listing->match_count; i++) {
        text_add(&names, "%s|", listing->matches[i]->name);
    }
    return testing_keep(text_take(&names));
}

TEST(folders_come_by_name_and_then_files_with_the_newest_first) {
    make_files("mkdir in; cd in; mkdir Zoo apes Éels .git; touch -d 2020-01-01 old.CSV b.txt a.md;"
               "touch -d 2021-01-01 marks.xlsx; touch -d 2022-01-01 mine; ln -s Zoo link;"
               "touch photo.png .hidden.csv; mkfifo pipe.csv; ln -s nowhere broken.csv");
    folder_listing_type listing = listing_read(full_path("in"));
    ck_assert_str_eq(names_of(&listing),
                     "..|apes|Éels|link|Zoo|mine|marks.xlsx|a.md|b.txt|old.CSV|");
    ck_assert_uint_eq(listing.other_count, 3);
    problem_type problem;
    ck_assert(listing_may_pick(listing.matches[5], &problem));
    ck_assert(!listing_may_pick(listing.matches[6], &problem));
    ASSERT_HAS(problem.message, "marks.xlsx is a workbook");
    listing_free(&listing);
}

TEST(narrowing_heeds_neither_case_nor_accents_however_they_are_stored) {
    make_files("mkdir in; cd in; touch -d 2020-01-01 'Dés 1.csv' 'de\u0301s 2.csv' ЗАР.txt x.txt");
    static const char *const cases[][2] = {{"des", "Dés 1.csv|de\u0301s 2.csv|"},
                                           {"ÉS 2", "de\u0301s 2.csv|"},
                                           {"зар", "ЗАР.txt|"},
                                           {"..", ""},
                                           {"", "..|Dés 1.csv|de\u0301s 2.csv|x.txt|ЗАР.txt|"}};
    folder_listing_type listing = listing_read(full_path("in"));
    for (size_t i = 0; i < LENGTH_OF(cases); i++) {
        listing_narrow(&listing, cases[i][0]);
        ck_assert_str_eq(names_of(&listing), cases[i][1]);
    }
    listing_free(&listing);
}

TEST(every_folder_but_the_top_has_a_way_out_even_if_it_cannot_be_read) {
    folder_listing_type listing = listing_read(testing_text("%s/gone", full_path(".")));
    ck_assert_str_eq(listing.problem.message,
                     "Cannot open this folder: No such file or directory.");
    ck_assert_str_eq(names_of(&listing), "..|");
    ck_assert_str_eq(testing_keep(listing_path(&listing, listing.matches[0])), full_path("."));
    listing_free(&listing);
    listing = listing_read("/");
    ck_assert_int_eq(listing.matches[0]->kind, LISTING_FOLDER);
    const char *path = testing_keep(listing_path(&listing, listing.matches[0]));
    ck_assert_str_eq(path, testing_text("/%s", listing.matches[0]->name));
    ck_assert_str_eq(testing_keep(path_parent(path)), "/");
    listing_free(&listing);
}

TEST(times_are_local_and_sizes_are_short) {
    setenv("TZ", "EAST-2", 1);
    tzset();
    const time_t hour = 3600;
    listing_item_type item = {.changed = 23 * hour + 300};
    ck_assert_str_eq(listing_when(&item, 45 * hour).text, "today 01:05");
    ck_assert_str_eq(listing_when(&item, 46 * hour).text, "2 Jan 1970");
    ck_assert_str_eq(listing_when(&item, item.changed + hour * 24 * 365).text, "2 Jan 1970");
    static const struct {
        uint64_t size;
        const char *text;
    } sizes[] = {{0, "0 B"}, {999, "999 B"}, {1000, "1 kB"}, {999499, "999 kB"}, {999500, "1 MB"}};
    for (size_t i = 0; i < LENGTH_OF(sizes); i++) {
        item.size = sizes[i].size;
        ck_assert_str_eq(listing_size(&item).text, sizes[i].text);
    }
}

TEST(the_usual_folders_are_those_that_exist_and_none_comes_twice) {
    make_files("mkdir Downloads work; touch Desktop");
    static const char *const cases[][2] = {{"work", "Start Home Downloads "},
                                           {"../Downloads", "Downloads Home "},
                                           {"..", "Home Downloads "}};
    for (size_t i = 0; i < LENGTH_OF(cases); i++) {
        ck_assert_int_eq(chdir(cases[i][0]), 0);
        usual_folders_type folders = usual_folders_find();
        text_type names = {0};
        for (size_t place = 0; place < folders.count; place++) {
            text_add(&names, "%s ", folders.items[place].name);
        }
        ck_assert_str_eq(text_take_phrase(&names).text, cases[i][1]);
        ck_assert_str_eq(testing_keep(usual_folders_start(&folders, "no/such.csv")),
                         full_path("."));
        ck_assert_str_eq(testing_keep(usual_folders_start(&folders, "~/work/new.csv")),
                         full_path(testing_text("%s/work", getenv("HOME"))));
        usual_folders_free(&folders);
    }
}

TEST(a_path_is_typed_the_shortest_way) {
    static const char *const cases[][2] = {
        {"/school/7b/a.csv", "a.csv"},         {"/school/7b/-", "./-"},
        {"/school/7b/~/a.csv", "./~/a.csv"},   {"/school/7b/ a.csv", "./ a.csv"},
        {"/school/7bc/a.csv", "../7bc/a.csv"}, {"/Downloads/a.csv", "~/Downloads/a.csv"}};
    const char *home = full_path(".");
    make_files("mkdir -p school/7b");
    ck_assert_int_eq(chdir("school/7b"), 0);
    for (size_t i = 0; i < LENGTH_OF(cases); i++) {
        const char *path = testing_text("%s%s", home, cases[i][0]);
        ck_assert_str_eq(testing_keep(path_to_type(path)), cases[i][1]);
    }
    ck_assert_str_eq(testing_keep(path_to_type("/a.csv")), "/a.csv");
}

/* Makes up to three folders, one inside another, and returns the full path of the last. */
static const char *make_random_folder(const char *folder) {
    static const char *const names[] = {"a", "ab", "~", "-", " b", "é, ü", "\033[2J", "\377"};
    for (int depth = testing_random(4); depth > 0; depth--) {
        folder = testing_text("%s/%s", folder, names[testing_random(LENGTH_OF(names))]);
        mkdir(folder, S_IRWXU);
    }
    return folder;
}

TEST(from_any_folder_the_path_to_type_leads_back_to_the_file) {
    const char *top = full_path(".");
    for (int i = 0; i < 300; i++) {
        setenv("HOME", make_random_folder(top), 1);
        ck_assert_int_eq(chdir(make_random_folder(top)), 0);
        const char *path = testing_text("%s/rolls.csv", make_random_folder(top));
        testing_write(path, "");
        char *typed = text_trim(testing_keep(path_to_type(path)));
        ck_assert_uint_le(strlen(typed), strlen(path));
        ck_assert_str_eq(full_path(testing_keep(text_typed_path(typed))), path);
    }
}
