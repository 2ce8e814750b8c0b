#include "engine/media/text_layout.hpp"
#include "game/view/key_hints.hpp"
#include "game/view/skin.hpp"

namespace granary {
namespace {

using engine::Widget;

class WidgetArt {
public:
    WidgetArt(const Canvas& canvas, const engine::Form& form, const Widget& widget)
        : canvas_(canvas),
          form_(form),
          widget_(widget),
          focused_(widget.id == form.focus_id()),
          hovered_(widget.enabled && widget.id == form.hover_id()),
          opacity_(widget.enabled ? 1 : 0.4) {}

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
        } else if (widget_.look == kSwatch) {
            icon(plate(widget_.selected ? palette::kWheat : palette::kStraw,
                       widget_.selected ? palette::kInk : palette::kSand)
                     .inset(3));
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
        if (focused_) canvas_.rounded(widget_.rect.inset(-canvas_.snapped(3)), 12, palette::kRiver);
        canvas_.rounded(widget_.rect, 9, edge);
        canvas_.rounded(widget_.rect.inset(canvas_.snapped(2)), 7, hovered_ ? face.mixed(Colour{}, 0.3) : face);
        return widget_.rect.inset(2);
    }

    void menu_button() const {
        const Rect rect = widget_.rect.inset(focused_ ? -10 : 0, focused_ ? -1 : 0);
        draw_panel(canvas_, rect, focused_ ? palette::kWheat : palette::kCream,
                   focused_ ? palette::kFur : palette::kSand);
        Rect inside = face_of(rect).inset(16, 0);
        icon(inside.cut_left(32, 14));
        if (!widget_.note.empty()) {
            inside.cut_right(draw_keycap(canvas_, widget_.note, {inside.right(), inside.centre().y}, Align::right), 6);
        }
        engine::draw_fitted(canvas_, widget_.text, inside, ink(widget_.rect.h > 56 ? 27 : 23));
    }

    void button() const {
        const bool go = widget_.look == kGoButton;
        const Colour face = go ? palette::kHedge : focused_ || widget_.selected ? palette::kWheat : palette::kStraw;
        Rect inside = plate(face, palette::kInk.mixed(palette::kSand, 1 - opacity_)).inset(6, 0);
        const TextStyle style = go ? TextStyle{21, palette::kCream} : ink(18);
        const double icon_side = widget_.icon.empty() ? 0 : std::min(28.0, inside.h - 4);
        const double gap = widget_.icon.empty() || widget_.text.empty() ? 0 : 7;
        const double key_room = widget_.note.empty() ? 0 : canvas_.text_width(widget_.note, {15}) + 27;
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
        Rect inside = widget_.selected ? plate(palette::kPine, palette::kWheat) : plate(palette::kStraw, palette::kInk);
        engine::draw_fitted(canvas_, widget_.text, inside.cut_bottom(19),
                            widget_.selected ? TextStyle{14, palette::kCream, Align::centre} : ink(14, Align::centre));
        if (widget_.selected) canvas_.rounded(inside.centred(36, inside.h - 2).moved({0, 1}), 8, palette::kWheat);
        icon(inside.centred(28, 28).moved({0, 1}));
    }

    void row() const {
        const Colour face = widget_.selected       ? palette::kWheat
                            : focused_ || hovered_ ? palette::kStraw
                                                   : palette::kCream;
        Rect inside = plate(face, widget_.selected ? palette::kInk : face).inset(6, 0);
        if (!widget_.icon.empty()) icon(inside.cut_left(26, 8));
        if (!widget_.note.empty()) {
            const double width = std::min(inside.w / 2, canvas_.text_width(widget_.note, small_text()) + 1);
            engine::draw_fitted(canvas_, widget_.note, inside.cut_right(width, 8), small_text(Align::right));
        }
        engine::draw_fitted(canvas_, widget_.text, inside, ink(18));
    }

    void stepper() const {
        Rect inside = plate(palette::kStraw, palette::kSand);
        canvas_.text("‹", inside.cut_left(20).centre() - Point{0, 3}, ink(28, Align::centre));
        canvas_.text("›", inside.cut_right(20).centre() - Point{0, 3}, ink(28, Align::centre));
        engine::draw_fitted(canvas_, widget_.text, inside, ink(18, Align::centre));
    }

    void field() const {
        const Rect inside = plate(Colour::hex(0xFFFDF6), palette::kBark).inset(7, 0);
        const TextStyle style = ink(std::min(24.0, inside.h * 0.58));
        const engine::TextBuffer typed = focused_ ? form_.typed() : engine::TextBuffer(widget_.text);
        if (typed.text().empty() && typed.composing().empty()) {
            engine::draw_fitted(canvas_, widget_.note, inside, {style.size, palette::kBark.faded(0.6)});
        }
        if (focused_) {
            canvas_.clipped(inside.inset(-2, 0), [&] { typing(typed, inside, style); });
        } else {
            engine::draw_fitted(canvas_, widget_.text, inside, style);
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
        const Rect line = inside.inset(0, 4).moved({std::min(0.0, inside.w - caret), 0});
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
    for (const Widget& widget : form.widgets()) WidgetArt(canvas, form, widget).draw();
}

}  // namespace granary
