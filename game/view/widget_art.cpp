#include "engine/media/text_layout.hpp"
#include "game/view/key_hints.hpp"
#include "game/view/skin.hpp"

namespace granary {
namespace {

constexpr double kDisabledOpacity = 0.4;
constexpr double kRing = 3;

using engine::Widget;

class WidgetArt {
public:
    WidgetArt(const Canvas& canvas, const engine::Form& form, const Widget& widget)
        : canvas_(canvas),
          form_(form),
          widget_(widget),
          focused_(widget.id == form.focus_id()),
          hovered_(widget.enabled && widget.id == form.hover_id()),
          opacity_(widget.enabled ? 1 : kDisabledOpacity) {}

    void draw() const {
        if (widget_.kind == Widget::Kind::field) {
            field();
        } else if (widget_.kind == Widget::Kind::stepper) {
            stepper();
        } else if (widget_.look == kMenuButton) {
            menu_button();
        } else if (widget_.look == kButton || widget_.look == kGoButton) {
            button();
        } else if (widget_.look == kToolButton) {
            tool_button();
        } else if (widget_.look == kIconButton) {
            icon(plate(widget_.selected ? palette::kWheat : palette::kStraw, palette::kInk)
                     .centred(kIconLarge, kIconLarge));
        } else if (widget_.look == kSwatch) {
            icon(plate(widget_.selected ? palette::kWheat : palette::kStraw,
                       widget_.selected ? palette::kInk : palette::kSand)
                     .inset(kRing));
        } else if (widget_.look == kRow) {
            row();
        }
    }

private:
    TextStyle ink(double size, Align align = Align::left) const { return {size, palette::kInk.faded(opacity_), align}; }

    void icon(const Rect& rect) const {
        if (!widget_.icon.empty()) canvas_.sprite(widget_.icon, rect, Colour{}.faded(opacity_));
    }

    /// A flat face with an edge. The focus shows as a thicker ring, not by colour alone.
    Rect plate(Colour face, Colour edge) const {
        constexpr int radius = 9;
        constexpr double hover_light = 0.3;
        if (focused_) canvas_.rounded(widget_.rect.inset(-canvas_.snapped(kRing)), radius + kRing, palette::kRiver);
        canvas_.rounded(widget_.rect, radius, edge);
        canvas_.rounded(widget_.rect.inset(canvas_.snapped(2)), radius - 2,
                        hovered_ ? face.mixed(Colour{}, hover_light) : face);
        return widget_.rect.inset(2);
    }

    void menu_button() const {
        constexpr int swelling = 10;
        constexpr int after_icon = 14;
        constexpr double tall_size = 27;
        const Rect rect = widget_.rect.inset(focused_ ? -swelling : 0, focused_ ? -1 : 0);
        draw_panel(canvas_, rect, focused_ ? palette::kWheat : palette::kCream,
                   focused_ ? palette::kFur : palette::kSand);
        Rect inside = face_of(rect).inset(kGapWide, 0);
        icon(inside.cut_left(kIconMedium, after_icon));
        if (!widget_.note.empty()) {
            inside.cut_right(draw_keycap(canvas_, widget_.note, {inside.right(), inside.centre().y}, Align::right),
                             kWellPadding);
        }
        engine::draw_fitted(canvas_, widget_.text, inside, ink(widget_.rect.h > kToolHeight ? tall_size : kTextLarge));
    }

    void button() const {
        constexpr double after_icon = 7;
        const bool go = widget_.look == kGoButton;
        const Colour face = go ? palette::kHedge : focused_ || widget_.selected ? palette::kWheat : palette::kStraw;
        Rect inside = plate(face, palette::kInk.mixed(palette::kSand, 1 - opacity_)).inset(kWellPadding, 0);
        const TextStyle style = go ? TextStyle{kTextLead, palette::kCream} : ink(kTextLabel);
        const double icon_side = widget_.icon.empty() ? 0 : std::min(kIcon, inside.h - kGapTight);
        const double gap = widget_.icon.empty() || widget_.text.empty() ? 0 : after_icon;
        const double key_room = room_for_keycap(canvas_, widget_.note);
        inside = inside.centred(
            std::min(inside.w, icon_side + gap +
                                   (canvas_.text_width(widget_.text, style) * canvas_.comfort().text_scale) + key_room +
                                   1),
            inside.h);
        icon(inside.cut_left(icon_side, gap));
        if (key_room > 0)
            draw_keycap(canvas_, widget_.note, {inside.cut_right(key_room).right(), inside.centre().y}, Align::right);
        engine::draw_fitted(canvas_, widget_.text, inside, style);
    }

    void tool_button() const {
        constexpr int label_height = 19;
        Rect inside = widget_.selected ? plate(palette::kPine, palette::kWheat) : plate(palette::kStraw, palette::kInk);
        engine::draw_fitted(
            canvas_, widget_.text, inside.cut_bottom(label_height),
            widget_.selected ? TextStyle{kTextTiny, palette::kCream, Align::centre} : ink(kTextTiny, Align::centre));
        if (widget_.selected)
            canvas_.rounded(inside.centred(kIconLarge, inside.h - 2).moved({0, 1}), kRadiusSmall, palette::kWheat);
        icon(inside.centred(kIcon, kIcon).moved({0, 1}));
    }

    void row() const {
        constexpr int icon_side = 26;
        const Colour face = widget_.selected       ? palette::kWheat
                            : focused_ || hovered_ ? palette::kStraw
                                                   : palette::kCream;
        Rect inside = plate(face, widget_.selected ? palette::kInk : face).inset(kWellPadding, 0);
        if (!widget_.icon.empty()) icon(inside.cut_left(icon_side, kGapSmall));
        if (!widget_.note.empty()) {
            const double width = std::min(inside.w / 2, canvas_.text_width(widget_.note, small_text()) + 1);
            engine::draw_fitted(canvas_, widget_.note, inside.cut_right(width, kGapSmall), small_text(Align::right));
        }
        engine::draw_fitted(canvas_, widget_.text, inside, ink(kTextLabel));
    }

    void stepper() const {
        constexpr double arrow_lift = 3;
        Rect inside = plate(palette::kStraw, palette::kSand);
        canvas_.text("‹", inside.cut_left(kIconSmall).centre() - Point{0, arrow_lift}, ink(kIcon, Align::centre));
        canvas_.text("›", inside.cut_right(kIconSmall).centre() - Point{0, arrow_lift}, ink(kIcon, Align::centre));
        engine::draw_fitted(canvas_, widget_.text, inside, ink(kTextLabel, Align::centre));
    }

    void field() const {
        constexpr Colour paper = Colour::hex(0xFFFDF6);
        constexpr int padding = 7;
        constexpr double largest_text = 24.0;
        constexpr double text_share = 0.58;
        constexpr double note_opacity = 0.6;
        const Rect inside = plate(paper, palette::kBark).inset(padding, 0);
        const TextStyle style = ink(std::min(largest_text, inside.h * text_share));
        const engine::TextBuffer typed = focused_ ? form_.typed() : engine::TextBuffer(widget_.text);
        if (widget_.rect.h >= 2 * kControlHeight) {
            canvas_.clipped(inside.inset(-2, 0), [&] { text_box(typed, inside.inset(0, kGapTight)); });
            return;
        }
        if (typed.text().empty() && typed.composing().empty()) {
            engine::draw_fitted(canvas_, widget_.note, inside, {style.size, palette::kBark.faded(note_opacity)});
        }
        if (focused_) {
            canvas_.clipped(inside.inset(-2, 0), [&] { typing(typed, inside, style); });
        } else {
            engine::draw_fitted(canvas_, widget_.text, inside, style);
        }
    }

    /// A tall field wraps its text, and scrolls so that the caret's line shows.
    void text_box(const engine::TextBuffer& typed, Rect inside) const {
        constexpr double note_opacity = 0.6;
        constexpr std::size_t most_lines = 200;
        const TextStyle style = ink(kTextBody);
        const double height = engine::line_height(style);
        const std::string middle = typed.composing().empty() ? typed.selection() : typed.composing();
        const std::string text = typed.before_selection() + middle + typed.after_selection();
        const std::size_t from = typed.before_selection().size();
        const std::size_t to = from + middle.size();
        const std::size_t caret = !focused_ ? 0 : typed.caret_leads_selection() ? from : to;
        if (text.empty())
            canvas_.text(widget_.note, {inside.x, inside.y + (height / 2)},
                         {style.size, palette::kBark.faded(note_opacity)});

        std::vector<std::string> lines = engine::wrap(canvas_, text, inside.w, style, most_lines);
        if (lines.empty()) lines.emplace_back();
        std::vector<std::size_t> starts;
        starts.reserve(lines.size());
        for (std::size_t i = 0; i < lines.size(); ++i)
            starts.push_back(
                std::min(text.size(), text.find(lines[i], i == 0 ? 0 : starts.back() + lines[i - 1].size())));
        const auto lines_to_caret = static_cast<std::size_t>(
            std::max<std::ptrdiff_t>(1, std::upper_bound(starts.begin(), starts.end(), caret) - starts.begin()));
        const auto shown = static_cast<std::size_t>(std::max(1.0, inside.h / height));
        for (std::size_t i = lines_to_caret - std::min(lines_to_caret, shown); i < lines.size() && inside.h >= height;
             ++i) {
            const Rect row = inside.cut_top(height);
            const auto x_of = [&](std::size_t place) {
                return row.x + canvas_.text_width(lines[i].substr(0, place - std::min(place, starts[i])), style);
            };
            if (focused_) canvas_.fill({x_of(from), row.y, x_of(to) - x_of(from), row.h}, palette::kSky);
            canvas_.text(lines[i], {row.x, row.centre().y}, style);
            if (focused_ && i + 1 == lines_to_caret)
                canvas_.fill({x_of(caret), row.y + 1, 2, row.h - 2}, palette::kInk);
        }
    }

    /// Scrolled so that the caret shows. What an input method is composing takes the selection's place, underlined.
    void typing(const engine::TextBuffer& typed, const Rect& inside, const TextStyle& style) const {
        static constexpr std::size_t shown_bytes = 240;  // either side of the caret: more than a field is wide
        const bool composing = !typed.composing().empty();
        const auto tail = [](const std::string& text) {
            return text.substr(text.size() - std::min(text.size(), shown_bytes));
        };
        const std::string before = tail(typed.before_selection());
        const std::string middle = composing ? typed.composing() : tail(typed.selection());
        const double start = canvas_.text_width(before, style);
        const double end = canvas_.text_width(before + middle, style);
        const double caret = typed.caret_leads_selection() && !composing ? start : end;
        const Rect line = inside.inset(0, kGapTight).moved({std::min(0.0, inside.w - caret), 0});
        Rect marked{line.x + start, line.y, end - start, line.h};
        canvas_.fill(composing ? marked.cut_bottom(2) : marked, composing ? palette::kInk : palette::kSky);
        canvas_.text(before + middle + typed.after_selection().substr(0, shown_bytes), {line.x, line.centre().y},
                     style);
        canvas_.fill({line.x + caret - 1, line.y, 2, line.h}, palette::kInk);
    }

    const Canvas& canvas_;
    const engine::Form& form_;
    const Widget& widget_;
    bool focused_;
    bool hovered_;
    double opacity_;
};

}  // namespace

void draw_form(const Canvas& canvas, const engine::Form& form) {
    using Fit = engine::Caption::Fit;
    std::vector<engine::Label> alike;
    TextStyle alike_style;
    for (const engine::Caption& caption : form.captions()) {
        if (caption.text.empty()) continue;
        if (caption.fit == Fit::line) engine::draw_fitted(canvas, caption.text, caption.rect, caption.style);
        if (caption.fit == Fit::wrapped) engine::draw_wrapped(canvas, caption.text, caption.rect, caption.style);
        if (caption.fit != Fit::alike) continue;
        alike.push_back({caption.text, caption.rect});
        alike_style = caption.style;
    }
    engine::draw_fitted_alike(canvas, alike, alike_style);
    for (const Widget& widget : form.widgets()) WidgetArt(canvas, form, widget).draw();
}

}  // namespace granary
