#include "game/files/yaml_tree.hpp"

#include <yaml-cpp/depthguard.h>
#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/exceptions.h>
#include <yaml-cpp/parser.h>

#include <algorithm>
#include <istream>

#include "game/files/strings.hpp"
#include "game/files/yaml_masks.hpp"
#include "game/files/yaml_mistakes.hpp"
#include "game/level/keywords.hpp"
#include "game/level/words.hpp"

namespace granary {
namespace {

using Kind = YamlNode::Kind;
using Style = YamlNode::Style;

struct Refusal : Failure {
    Refusal(std::size_t at, Message message) : Failure(std::move(message)), offset(at) {}
    std::size_t offset;
};

bool is_blank(char c) { return c == ' ' || c == '\n' || c == '\r' || c == '\t'; }
Message too_many_values(std::size_t limit) { return {"yaml.too-many-values", {{"limit", limit}}}; }

/// yaml-cpp can queue any number of tokens before it reports a value. This feeds it the text, and cuts it off once
/// more could-be tokens have gone in since the last value than the largest map or list can hold.
class RationedText : public std::streambuf {
public:
    explicit RationedText(std::string text) : text_(std::move(text)) {}

    void value_reported() { cost_ = 0; }
    bool was_cut_off() const { return cost_ > kRation; }
    std::size_t position() const { return position_; }

protected:
    int_type underflow() override {
        if (was_cut_off() || position_ == text_.size()) return traits_type::eof();
        block_ = text_.substr(position_, kBlockBytes);
        position_ += block_.size();
        for (const char c : block_) {
            if (c == ',' || c == '[' || c == '{') {
                cost_ += kListCost;
            } else if (c == '"' || c == '\'' ||
                       (after_blank_ && std::string_view("&*!?:#-").find(c) != std::string_view::npos)) {
                ++cost_;
            }
            after_blank_ = is_blank(c);
        }
        setg(block_.data(), block_.data(), block_.data() + block_.size());
        return traits_type::to_int_type(block_.front());
    }

private:
    static constexpr std::size_t kBlockBytes = 4096;
    static constexpr std::size_t kListCost = 8;
    static constexpr std::size_t kRation = 2'200'000;

    std::string text_;
    std::string block_;
    std::size_t position_ = 0;
    std::size_t cost_ = 0;
    bool after_blank_ = true;
};

class TreeBuilder : public YAML::EventHandler {
public:
    TreeBuilder(const SourceText& source, RationedText& feed, std::size_t most_values)
        : source_(source), text_(source.text()), feed_(feed), most_values_(most_values) {}

    /// A mistake shows within a few values, so all before this is sound.
    std::size_t sound_until() const { return latest_starts_.front(); }
    YamlNode take_root() { return std::move(root_); }

    void OnDocumentStart(const YAML::Mark& mark) override { document_start_ = offset(mark); }
    void OnDocumentEnd() override { ++documents_; }
    void OnAlias(const YAML::Mark& mark, YAML::anchor_t /*anchor*/) override {
        throw Refusal(offset(mark), {"yaml.alias"});
    }
    void OnAnchor(const YAML::Mark& mark, const std::string& /*name*/) override {
        throw Refusal(offset(mark), {"yaml.alias"});
    }

    void OnNull(const YAML::Mark& mark, YAML::anchor_t /*anchor*/) override {
        // Nothing after a closing `---` is no second document, but yaml-cpp finds endless ones at a stray comma.
        if (documents_ == 1 && open_.empty()) return;
        const std::size_t start = offset(mark);
        // The word is kept, so that it can be replaced. The mark of a value that is really absent points at the next
        // line's key.
        for (const std::string_view word : {"null", "Null", "NULL", "~"}) {
            const std::string_view rest = text_.substr(start, word.size() + 1);
            const bool is_key =
                !open_.empty() && open_.back().kind == Kind::map && open_.back().children.size() % 2 == 0;
            if (rest == word || (rest.starts_with(word) && (is_key || is_blank(rest.back()) || rest.back() == ',' ||
                                                            rest.back() == '}' || rest.back() == ']'))) {
                add({Kind::scalar, Style::plain, std::string(word), {}, start, start + word.size()});
                return;
            }
        }
        const bool follows_key = !open_.empty() && open_.back().kind == Kind::map && !open_.back().children.empty();
        const std::size_t at = follows_key ? open_.back().children.back().end : start;
        add({.start = at, .end = at});
    }

    void OnScalar(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t /*anchor*/,
                  const std::string& value) override {
        const std::size_t start = offset(mark);
        refuse_tag(start, tag);
        const char first = start < text_.size() ? text_[start] : ' ';
        auto words = unmasked(value, first == '"');
        if (!words) throw Refusal(start, {"yaml.half-surrogate"});
        YamlNode node{Kind::scalar, Style::plain, std::move(*words), {}, start, start};
        latest_starts_ = {latest_starts_[1], latest_starts_[2], start};
        if (first == '"' || first == '\'') {
            node.style = Style::quoted;
            node.end = end_of_quoted(start);
        } else if (first == '|' || first == '>') {
            node.style = first == '|' ? Style::literal : Style::folded;
            const std::size_t body = source_.next_line_start(start);
            const std::size_t end = end_of_words(body, value);
            node.end = end > body ? end : std::min(text_.find_first_of(kBlanks, start), text_.size());
        } else {
            node.end = end_of_words(start, value);
        }
        add(std::move(node));
    }

    void OnSequenceStart(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t /*anchor*/,
                         YAML::EmitterStyle::value style) override {
        open(Kind::list, offset(mark), tag, style);
    }
    void OnMapStart(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t /*anchor*/,
                    YAML::EmitterStyle::value style) override {
        open(Kind::map, offset(mark), tag, style);
    }
    void OnSequenceEnd() override { close(); }
    void OnMapEnd() override { close(); }

private:
    std::size_t offset(const YAML::Mark& mark) const {
        return std::min(static_cast<std::size_t>(std::max(mark.pos, 0)), text_.size());
    }

    /// A tag would swallow the start of a text such as "!Help" without a word.
    void refuse_tag(std::size_t start, const std::string& tag) const {
        if (text_.substr(start).starts_with('!') || (tag != "?" && tag != "!" && !tag.empty())) {
            throw Refusal(start, {"yaml.tag"});
        }
    }

    std::size_t end_of_quoted(std::size_t start) const {
        if (const auto quote = closing_quote(text_, start)) return *quote + 1;
        throw Refusal(start, {"yaml.unclosed-quote"});
    }

    /// An unquoted scalar differs from its source in blanks alone.
    std::size_t end_of_words(std::size_t at, std::string_view value) const {
        auto left = std::ssize(value) - std::count_if(value.begin(), value.end(), is_blank);
        for (; left > 0 && at < text_.size(); ++at) left -= is_blank(text_[at]) ? 0 : 1;
        return at;
    }

    void count_value(std::size_t start) {
        if (documents_ > 0) throw Refusal(document_start_, {"yaml.second-document"});
        if (++values_ > most_values_ || feed_.was_cut_off()) throw Refusal(start, too_many_values(most_values_));
        feed_.value_reported();
    }

    void open(Kind kind, std::size_t start, const std::string& tag, YAML::EmitterStyle::value style) {
        refuse_tag(start, tag);
        count_value(start);
        open_.push_back({kind, style == YAML::EmitterStyle::Flow ? Style::flow : Style::block, {}, {}, start, start});
    }

    void close() {
        YamlNode node = std::move(open_.back());
        open_.pop_back();
        if (!node.children.empty()) node.end = node.children.back().end;
        attach(std::move(node));
    }

    void add(YamlNode node) {
        count_value(node.start);
        attach(std::move(node));
    }

    void attach(YamlNode node) {
        if (open_.empty()) {
            root_ = std::move(node);
        } else {
            open_.back().children.push_back(std::move(node));
        }
    }

    const SourceText& source_;
    std::string_view text_;
    RationedText& feed_;
    std::size_t most_values_;
    std::array<std::size_t, 3> latest_starts_{};  // of scalars
    std::vector<YamlNode> open_;
    YamlNode root_;
    std::size_t values_ = 0;
    std::size_t documents_ = 0;
    std::size_t document_start_ = 0;
};

}  // namespace

bool YamlNode::is_null() const {
    return kind == Kind::nothing || (kind == Kind::scalar && style == Style::plain &&
                                     (text == "~" || text == "null" || text == "Null" || text == "NULL"));
}

const YamlNode* YamlNode::find(std::string_view name) const {
    for (std::size_t entry = 0; entry < entry_count(); ++entry) {
        if (key(entry).text.size() == name.size() && lower_case(key(entry).text) == name) return &value(entry);
    }
    return nullptr;
}

std::optional<YamlNode> parse_yaml(const SourceText& source, Findings& findings, std::size_t most_values) {
    if (const auto bad = source.first_bad_byte()) {
        findings.error(*bad, {"file.not-utf8"});
        return std::nullopt;
    }
    if (source.text().starts_with("\xEF\xBB\xBF")) {  // yaml-cpp would skip it, and every place would be off
        findings.error(0, {"file.not-utf8"});
        return std::nullopt;
    }
    RationedText feed(masked(source.text()));
    std::istream stream(&feed);
    TreeBuilder builder(source, feed, most_values);
    try {
        YAML::Parser parser(stream);
        for (int documents = 0; documents < 3 && parser.HandleNextDocument(builder); ++documents) {
        }
        if (!feed.was_cut_off()) return builder.take_root();
    } catch (const Refusal& refusal) {
        if (!feed.was_cut_off())
            explain_mistake(source, {builder.sound_until(), refusal.offset}, refusal.message(), findings);
    } catch (const YAML::DeepRecursion& error) {
        if (!feed.was_cut_off()) findings.error(static_cast<std::size_t>(error.mark.pos), {"yaml.too-deep"});
    } catch (const YAML::Exception& error) {
        const auto at = std::min(static_cast<std::size_t>(std::max(error.mark.pos, 0)), source.text().size());
        const Message cause =
            error.msg.starts_with(YAML::ErrorMsg::UNKNOWN_ANCHOR)
                ? Message{"yaml.alias"}
                : Message{"yaml.syntax", {{"cause", printable(unmasked(error.msg, false).value_or(""))}}};
        if (!feed.was_cut_off()) explain_mistake(source, {builder.sound_until(), at}, cause, findings);
    }
    if (feed.was_cut_off()) findings.error(feed.position(), too_many_values(most_values));
    return std::nullopt;
}

}  // namespace granary
