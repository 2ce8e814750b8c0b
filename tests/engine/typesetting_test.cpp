#include <cstdint>
#include <filesystem>
#include <string>
#include <vector>

#include "engine/media/fonts.hpp"
#include "engine/media/offscreen.hpp"
#include "engine/media/text_layout.hpp"
#include "game/view/resources.hpp"
#include "tests/support/scratch.hpp"
#include "tests/support/testing.hpp"

namespace engine {
namespace {

struct Typesetter {
    std::vector<std::string> lines_of(const std::string& text, double width, std::size_t most_lines = 30) {
        return wrap(Canvas(graphics, 1), text, width, {20}, most_lines);
    }
    std::string picture_of(const std::string& text) { return graphics.fonts().render(text, {32}).to_png(); }

    /// At every width from six characters up, each part is on one line, and the lines are the whole text.
    void check_kept_whole(const std::string& text, const std::vector<std::string>& parts) {
        for (int width = 125; width < 400; width += 10) {
            const std::vector<std::string> lines = lines_of(text, width);
            std::string shown;
            for (const std::string& line : lines) {
                CHECK(graphics.fonts().width(line, {20}) <= width);
                shown += line + "\n";
            }
            CAPTURE(shown);
            for (const std::string& part : parts) CHECK(shown.find(part) != std::string::npos);
            std::string letters = text;
            for (std::string* const each : {&shown, &letters})
                std::erase_if(*each, [](char c) { return c == ' ' || c == '\n'; });
            CHECK(shown == letters);
        }
    }

    granary::Resources resources = granary::Resources::find();
    Offscreen target{8, 8};
    Graphics graphics{target.renderer(), resources.sprites(), resources.fonts()};
};

double ink_in(const Image& image) {
    double ink = 0;
    for (int y = 0; y < image.height(); ++y) {
        for (const std::uint32_t pixel : image.row(y)) ink += (pixel >> 24) / 255.0;
    }
    return ink;
}

/// How many separate strokes a line down the middle crosses.
int strokes_down(const Image& image) {
    int strokes = 0;
    bool was_inked = false;
    for (int y = 0; y < image.height(); ++y) {
        const bool is_inked = image.row(y)[static_cast<std::size_t>(image.width() / 2)] >> 24 > 160;
        if (is_inked && !was_inked) ++strokes;
        was_inked = is_inked;
    }
    return strokes;
}

}  // namespace

TEST_CASE_METHOD(Typesetter, "no line breaks inside a Chinese word, or between a number and its unit") {
    check_kept_whole("太阳下山了，小老鼠还没到家。按下第一个键才开始计时，可以先看好路再出发。",
                     {"太阳", "下山了，", "小老鼠", "到家。", "第一个", "开始", "计时，", "可以", "出发。"});
    check_kept_whole("乌龟和幽灵要从上面踩，滑来的龟壳要跳过去。“倒带”可以退回一两秒之前。",
                     {"乌龟", "幽灵", "上面", "来的", "龟壳", "跳过去。", "“倒带”", "退回", "之前。"});
    check_kept_whole("通过或跳过第 12 关后解锁，还差 3 个粮袋。", {"第 12 关", "3 个", "解锁，", "粮袋。"});
}

TEST_CASE_METHOD(Typesetter, "Chinese with unknown words leaves no character alone beside a comma") {
    check_kept_whole("蒹葭苍苍白露为霜，所谓伊人在水一方。溯洄从之",
                     {"蒹葭", "为霜，", "所谓", "一方。", "溯洄", "从之"});
}

TEST_CASE_METHOD(Typesetter, "a word is parted sooner than the text is cut short") {
    CHECK(lines_of("老鼠粮仓钥匙", 65) == std::vector<std::string>{"老鼠", "粮仓", "钥匙"});
    CHECK(lines_of("老鼠粮仓钥匙", 65, 2) == std::vector<std::string>{"老鼠粮", "仓钥匙"});
    CHECK(lines_of("老鼠", 25) == std::vector<std::string>{"老", "鼠"});
}

TEST_CASE_METHOD(Typesetter, "no line breaks inside an emoji") {
    check_kept_whole("🐭👩‍🌾👍🏽🇨🇳🇬🇧❤️👨‍👩‍👧🧀🇫🇷",
                     {"👩‍🌾", "👍🏽", "🇨🇳", "🇬🇧", "❤️", "👨‍👩‍👧", "🇫🇷"});
}

TEST_CASE_METHOD(Typesetter, "Chinese is heavier than its font, as wide, and still open at small sizes") {
    FontFiles files = resources.fonts();
    files.thickening = 0;
    Fonts plain(files);
    for (const int pixels : {14, 20, 32, 54}) {
        CAPTURE(pixels);
        CHECK(ink_in(graphics.fonts().render("赶在日落之前回家", {pixels})) >
              1.1 * ink_in(plain.render("赶在日落之前回家", {pixels})));
        CHECK(graphics.fonts().width("粮仓", {pixels}) == plain.width("粮仓", {pixels}));
        CHECK(strokes_down(graphics.fonts().render("目", {pixels})) == 4);
        CHECK(graphics.fonts().render("Grain", {pixels}).to_png() == plain.render("Grain", {pixels}).to_png());
    }
}

TEST_CASE_METHOD(Typesetter, "no emoji is a box") {
    const std::string box = picture_of("\U0010FFFD");
    for (const char* const emoji : {"🐭", "🧀", "❤", "⭐", "⌚", "🀄", "🥰", "🦩", "🟢", "🫠", "⁉", "〽", "㊗"}) {
        CAPTURE(emoji);
        CHECK(picture_of(emoji) != box);
        CHECK(ink_in(graphics.fonts().render(emoji, {32})) > 0);
    }
    CHECK(picture_of("🐭") != picture_of("🧀"));
    CHECK(picture_of("❤️") == picture_of("❤"));
    CHECK(picture_of("👍🏽") == picture_of("👍"));
    CHECK(picture_of("👩‍🌾") == picture_of("👩🌾"));
    CHECK(picture_of("1️⃣") == picture_of("1"));
    CHECK(picture_of("🇨🇳🇬🇧") == picture_of("⚑CN⚑GB"));
    CHECK(picture_of("🏴\U000E0067\U000E0062\U000E0073\U000E0063\U000E0074\U000E007F") == picture_of("🏴"));
}

TEST_CASE_METHOD(Typesetter, "emoji are blank until their font arrives") {
    const granary::Scratch scratch;
    FontFiles files = resources.fonts();
    files.emoji = scratch / "late.ttf";
    Fonts fonts(files);
    CHECK(ink_in(fonts.render("🐭❤️", {32})) == 0);
    std::filesystem::copy_file(resources.fonts().emoji, files.emoji);
    fonts.close_files();
    CHECK(fonts.render("🐭", {32}).to_png() == picture_of("🐭"));
}

}  // namespace engine
