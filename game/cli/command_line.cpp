#include "game/cli/command_line.hpp"

#include <CLI/CLI.hpp>

#include <algorithm>
#include <map>

#include "engine/media/window.hpp"
#include "game/cli/commands.hpp"
#include "game/files/values.hpp"

namespace granary {
namespace {

/// Declares the commands. Values stay text here, so that they are read as a pack's are.
class Parser {
public:
    explicit Parser(const Strings& strings) : strings_(strings), app_(strings("help.granary"), "granary") {
        app_.footer(strings("help.footer"));
        app_.require_subcommand(0, 1);
        app_.allow_windows_style_options(false);  // or /path would be an option
        translate_help();
        file("PACK", "help.open", options_.pack);
        language();

        command("play", run_play).file("PACK", "help.pack-or-campaign", options_.pack);
        level("help.level-first").value("--record", "FILE", "help.record", options_.record);

        command("edit", run_edit).file("PACK", "help.pack-or-new", options_.pack);
        level("help.level-first");

        command("check", run_check).files("PACK", "help.packs");
        flag("--write-proofs", "help.write-proofs", options_.write_proofs);
        flag("--write-grain-proofs", "help.write-grain-proofs", options_.write_grain_proofs).budget().json();

        command("solve", run_solve).pack().level("help.level-all").budget().json();
        value("--trace", "dfs|bfs|astar", "help.trace", options_.trace)
            .value("--order", "RDLU", "help.order", options_.order)
            .notation();

        command("paths", run_paths)
            .pack()
            .level("help.level-all")
            .value("--list", "K|all", "help.list", options_.list)
            .budget()
            .json();

        command("replay", run_replay).pack().level("help.level-first");
        file("FILE", "help.recording", options_.recording)->required();
        flag("--watch", "help.watch", options_.watch)
            .value("--screenshot", "PNG", "help.screenshot", options_.screenshot)
            .value("--budget", "SECONDS", "help.replay-budget", options_.budget)
            .json();

        command("mark", run_mark).pack().level("help.level-first").notation().budget().json();
        file("FILE", "help.answer", options_.recording)->required();

        command("generate", run_generate).value("--size", "WxH", "help.size", options_.size);
        value("--count", "N", "help.count", options_.count).value("--steps", "A-B", "help.steps", options_.steps);
        value("--pieces", "LIST", "help.pieces", options_.pieces).budget();
        value("--seed", "N", "help.seed", options_.seed)
            .value("--algorithm", "A", "help.algorithm", options_.algorithm);
        value("--loops", "F", "help.loops", options_.loops)
            .value("--start", "centre|corner", "help.maze-start", options_.start);
        output("PACK", "help.output-pack");

        command("import", run_import).files("FILE", "help.mazes");
        value("--start", "X,Y", "help.start", options_.start).value("--goal", "X,Y", "help.goal", options_.goal);
        value("--threshold", "GREY", "help.threshold", options_.threshold);
        value("--wall", "CHARS", "help.wall", options_.wall).output("PACK", "help.output-pack");

        command("export", run_export).pack().level("help.level-first").flag("--route", "help.route", options_.route);
        flag("--sheet", "help.sheet", options_.sheet).notation().budget().output("FILE", "help.output-png", true);

        command("share", run_share).pack().level("help.level-all").value("--run", "FILE", "help.run", options_.run);
        value("--by", "NAME", "help.by", options_.by).value("--site", "URL", "help.site", options_.site).budget();

        command("install", run_install).pack().flag("--force", "help.replace", options_.force);
        flag("--keep-both", "help.keep-both", options_.keep_both);
    }

    int run(std::vector<std::string> arguments, Console& console) {
        std::reverse(arguments.begin(), arguments.end());
        try {
            app_.parse(arguments);
        } catch (const CLI::Success& request) {
            return app_.exit(request, console.surroundings.out);
        } catch (const CLI::ParseError& error) {
            const auto chosen = app_.get_subcommands();
            throw Failure("cli.usage",
                          {{"cause", cause_of(error)},
                           {"command", chosen.empty() ? "granary" : "granary " + chosen.front()->get_name()}});
        }
        read_option("--language", options_.language, read_choice<Language>);
        const auto chosen = app_.get_subcommands();
        if (chosen.empty()) return run_open(options_, console);
        if (app_.count("PACK") > 0) throw Failure("cli.command-first", {{"command", chosen.front()->get_name()}});
        return commands_.at(chosen.front())(options_, console);
    }

private:
    Parser& command(const std::string& name, Command action) {
        current_ = app_.add_subcommand(name, strings_("help." + name));
        current_->group(strings_("help.commands"));
        current_->get_help_ptr()->group(strings_("help.options"));
        commands_[current_] = action;
        return language();
    }
    /// The subcommands take these over as they are added.
    void translate_help() {
        app_.option_defaults()->group(strings_("help.options"));
        app_.set_help_flag("-h,--help", strings_("help.help"));
        app_.set_version_flag("--version", "granary " GRANARY_VERSION, strings_("help.version"));
        for (const auto& [label, key] : {std::pair{"Usage", "help.usage"},
                                         {"OPTIONS", "help.label-options"},
                                         {"SUBCOMMAND", "help.label-command"},
                                         {"REQUIRED", "help.required"},
                                         {"Positionals", "help.positionals"}})
            app_.get_formatter()->label(label, strings_(key));
    }
    /// CLI11 words its errors in English, with the arguments that they are about.
    std::string cause_of(const CLI::ParseError& error) const {
        const std::string text = error.what();
        const std::size_t colon = text.find(": ");
        if (dynamic_cast<const CLI::RequiredError*>(&error) != nullptr)
            return strings_("cli.required", {{"name", text.substr(0, text.find(' '))}});
        if (dynamic_cast<const CLI::ExtrasError*>(&error) != nullptr && colon != std::string::npos)
            return strings_("cli.unexpected", {{"words", text.substr(colon + 2)}});
        return strings_("cli.wrong-arguments", {{"cause", text}});
    }
    Parser& language() { return value("--language", "en|zh", "help.language", options_.language); }
    Parser& notation() {
        return flag("--rows-first", "help.rows-first", options_.is_row_first)
            .flag("--from-one", "help.from-one", options_.is_from_one);
    }
    CLI::Option* file(const std::string& name, const std::string& help, std::string& into) {
        return current_->add_option(name, into, strings_(help))->type_name("");
    }
    void files(const std::string& name, const std::string& help) {
        current_->add_option(name, options_.files, strings_(help))->type_name("")->required();
    }
    Parser& value(const std::string& name, const std::string& type, const std::string& help,
                  std::optional<std::string>& into, bool required = false) {
        const auto store = [&into](const std::string& text) { into = text; };
        current_->add_option_function<std::string>(name, store, strings_(help))->type_name(type)->required(required);
        return *this;
    }
    Parser& flag(const std::string& name, const std::string& help, bool& into) {
        current_->add_flag(name, into, strings_(help));
        return *this;
    }
    Parser& pack() {
        file("PACK", "help.pack", options_.pack)->required();
        return *this;
    }
    Parser& level(const std::string& help) { return value("--level", "L", help, options_.level); }
    Parser& budget() { return value("--budget", "SECONDS", "help.budget", options_.budget); }
    Parser& json() { return flag("--json", "help.json", options_.json); }
    Parser& output(const std::string& type, const std::string& help, bool required = false) {
        return value("-o,--output", type, help, options_.output, required)
            .flag("--force", "help.force", options_.force);
    }

    const Strings& strings_;
    CLI::App app_;
    CLI::App* current_ = &app_;
    Options options_;
    std::map<const CLI::App*, Command> commands_;
};

/// Found before the parser is built, since its help is in that language.
std::string language_in(const std::vector<std::string>& arguments, std::string language) {
    const std::string flag = "--language";
    for (std::size_t i = 0; i < arguments.size(); ++i) {
        const std::string word = arguments[i] == flag && i + 1 < arguments.size() ? arguments[i + 1]
                                 : arguments[i].starts_with(flag + "=")           ? arguments[i].substr(flag.size() + 1)
                                                                                  : "";
        if (const auto chosen = parse_keyword<Language>(word)) language = language_for(*chosen);
    }
    return language;
}

}  // namespace

int run_command_line(std::vector<std::string> arguments, const Surroundings& surroundings) {
    Console console(surroundings, language_in(arguments, surroundings.language));
    try {
        const int status = Parser(console.strings).run(std::move(arguments), console);
        if (!surroundings.out.flush()) throw Failure(Message{"cli.cannot-print"});
        return status;
    } catch (const Failure& failure) {
        console.report(failure);
    } catch (const engine::NoDisplay&) {
        console.report(Failure("cli.no-display", {{"pack", console.campaign_path().string()}}));
    } catch (const std::bad_alloc&) {
        console.report(Failure(Message{"cli.out-of-memory"}));
    }
    return kExitFailure;
}

}  // namespace granary
