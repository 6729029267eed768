#include "core/face/response_curve.h"

#include <QRegularExpression>
#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "core/base/text.h"
#include "core/base/user_error.h"

namespace facewire {
namespace {

[[noreturn]] void refuse(const Phrase& cause) {
    throw UserError(cause,
                    Phrase::tr("Write up to {0} points as in:out, each number from 0 to 1 and the "
                               "first ones rising, such as 0:0 0.25:0.6 1:1.")
                        .with(ResponseCurve::kMaxPoints));
}

ResponseCurve::Point pointIn(const QString& word) {
    const std::string text = QString(word).replace(',', '.').toStdString();
    std::string_view rest = text;
    const std::optional<double> in = parseNumber(takeUntil(rest, ':'));
    const std::optional<double> out = parseNumber(rest);
    if (!in || !out || std::min(*in, *out) < 0 || std::max(*in, *out) > 1) {
        refuse(Phrase::tr("{0} is not a point of a curve.").with(inQuotes(word.toStdString())));
    }
    return {std::abs(*in), std::abs(*out)};
}

}  // namespace

double ResponseCurve::at(double in) const {
    const auto after = std::ranges::upper_bound(points, in, {}, &Point::in);
    if (after == points.begin() || after == points.end()) {
        return (after == points.begin() ? points.front() : points.back()).out;
    }
    const Point& before = *std::prev(after);
    return std::lerp(before.out, after->out, (in - before.in) / (after->in - before.in));
}

ResponseCurve parseCurve(std::string_view text) {
    static const QRegularExpression kBetweenPoints("[,;]? |;");
    std::vector<ResponseCurve::Point> points;
    for (const QString& word : QString::fromStdString(std::string(text))
                                   .simplified()
                                   .split(kBetweenPoints, Qt::SkipEmptyParts)) {
        const ResponseCurve::Point point = pointIn(word);
        if (!points.empty() && point.in <= points.back().in) {
            refuse(Phrase::tr("The point {0} is out of order.").with(inQuotes(word.toStdString())));
        }
        points.push_back(point);
    }
    if (points.empty() || points.front().in > 0) {
        points.insert(points.begin(), {0, 0});
    }
    if (points.back().in < 1) {
        points.push_back({1, 1});
    }
    if (points.size() > ResponseCurve::kMaxPoints) {
        refuse(Phrase::tr("The curve has {0} points.").with(points.size()));
    }
    return {std::move(points)};
}

std::string formatCurve(const ResponseCurve& curve) {
    std::vector<std::string> words;
    words.reserve(curve.points.size());
    for (const ResponseCurve::Point& point : curve.points) {
        words.push_back(fmt::format("{}:{}", point.in, point.out));
    }
    return joined(words, " ");
}

}  // namespace facewire
