#include "core/base/json.h"

#include <nlohmann/json.hpp>

#include "core/base/json_events.h"
#include "core/base/text.h"
#include "core/base/text_file.h"
#include "core/base/user_error.h"

namespace facewire {
namespace {

// Checks the syntax and the depth in one cheap pass, before any tree is built.
class DepthCheck : public JsonEvents {
public:
    bool start_object(std::size_t /*size*/) override { return descend(1); }
    bool start_array(std::size_t /*size*/) override { return descend(1); }
    bool end_object() override { return descend(-1); }
    bool end_array() override { return descend(-1); }
    bool tooDeep() const { return depth_ > kMaxJsonDepth; }

private:
    bool descend(int levels) {
        depth_ += levels;
        return !tooDeep();
    }

    int depth_ = 0;
};

}  // namespace

Json parseJson(std::string_view text, const std::string& origin) {
    DepthCheck check;
    Json::sax_parse(text, &check, Json::input_format_t::json, true, true);
    if (check.tooDeep()) {
        throw UserError(Phrase::tr("{0} is nested deeper than the limit of {1} levels.")
                            .with(origin, kMaxJsonDepth),
                        Phrase::tr("Check that it is the right file."));
    }
    try {
        return Json::parse(text, nullptr, true, true);
    } catch (const Json::exception& error) {
        std::string_view reason = error.what();
        takeUntil(reason, ' ');  // The library's error code.
        throw UserError(
            Phrase::tr("{0} is not valid JSON ({1}).").with(origin, printable(reason)),
            Phrase::tr("Correct that line or the one before it, and save it as UTF-8."));
    }
}

Json readJsonFile(const Path& path, std::size_t maxBytes) {
    return parseJson(readTextFile(path, maxBytes), describe(path));
}

void requireKnownVersion(const Json& document, int newestVersion, const std::string& origin) {
    if (!document.is_object()) {
        throw UserError(Phrase::tr("{0} does not hold a JSON object.").with(origin),
                        Phrase::tr("Check that it is the right file."));
    }
    const Json given = document.value("version", Json(1));
    const double version =
        parseNumber(given.is_string() ? given.get<std::string>() : given.dump()).value_or(0);
    if (version < 1) {
        throw UserError(Phrase::tr("{0} has no valid \"version\".").with(origin),
                        Phrase::tr("Set it to the number {0}.").with(newestVersion));
    }
    if (version > newestVersion) {
        throw NewerFileError(
            Phrase::tr("{0} was written by a newer Facewire (format {1}).").with(origin, version),
            Phrase::tr("Update Facewire to open it."));
    }
}

std::string formatJson(const Json& document) {
    return document.dump(2, ' ', false, Json::error_handler_t::replace) + "\n";
}

}  // namespace facewire
