#include "game/files/yaml_comments.hpp"

#include <algorithm>

namespace granary {
namespace {

class CommentFinder {
public:
    explicit CommentFinder(const SourceText& source) : source_(source) {}

    std::vector<std::string_view> find(const YamlNode& root) {
        visit(root);
        scan_to(source_.text().size());
        return std::move(comments_);
    }

private:
    void visit(const YamlNode& node) {
        for (const YamlNode& child : node.children) visit(child);
        if (node.kind != YamlNode::Kind::scalar) return;
        scan_to(node.is_block_scalar() ? source_.next_line_start(node.start) : node.start);
        at_ = std::max(at_, node.end);
    }

    /// Outside scalars, every `#` starts a comment.
    void scan_to(std::size_t end) {
        while ((at_ = std::min(source_.text().substr(0, end).find('#', at_), std::max(at_, end))) < end) {
            comments_.push_back(source_.rest_of_line(at_));
            at_ += comments_.back().size();
        }
    }

    const SourceText& source_;
    std::vector<std::string_view> comments_;
    std::size_t at_ = 0;
};

}  // namespace

std::vector<std::string_view> comments_in(const SourceText& source, const YamlNode& root) {
    return CommentFinder(source).find(root);
}

}  // namespace granary
