#include "tests/audience/mouth.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include <fmt/format.h>

#include "core/avatar/making/making.h"
#include "core/avatar/passes.h"
#include "core/live/calibration/capture.h"
#include "core/live/pipeline/render.h"
#include "tests/support/rendering.h"

namespace facewire::test {
namespace {

constexpr std::size_t kMostRowsLate = 15;
constexpr std::size_t kRowsAroundAPeak = 4;
constexpr float kLeastSyllableShare = 0.2F;  // Of the range of the gap.
constexpr float kTogetherShare = 0.08F;
constexpr std::size_t kRowsTogether = 6;

const Offsets& offsetsOf(const Model& model, const ShapeName& name) {
    const auto mesh = std::ranges::find(model.meshes, name.first, &ModelMesh::path);
    const auto index = static_cast<std::size_t>(mesh - model.meshes.begin());
    const std::vector<std::string>& shapes = model.meshes.at(index).shapes;
    return model.geometry.value().shapesOfMesh.at(index).at(
        static_cast<std::size_t>(std::ranges::find(shapes, name.second) - shapes.begin()));
}

// Each blendshape's movement along that of "aa", as a share of it.
ShapeValues openingOfShapes(const Recipe& recipe, const Model& model) {
    std::vector<Vec3> open(model.geometry.value().points.size());
    ShapeValues openings;
    for (const Move& move : recipe.moves) {
        for (const ShapeTarget& target : move.shapes) {
            openings[{target.mesh, target.shape}] = 0;
            for (const Offset& offset : offsetsOf(model, {target.mesh, target.shape})) {
                open[offset.vertex] += offset.by * (move.name == "aa" ? target.weight : 0);
            }
        }
    }
    float whole = 0;
    for (const Vec3& by : open) {
        whole += dot(by, by);
    }
    for (auto& [name, opening] : openings) {
        for (const Offset& offset : offsetsOf(model, name)) {
            opening += dot(offset.by, open[offset.vertex]) / whole;
        }
    }
    return openings;
}

float quantileOf(std::vector<float> values, double share) {
    std::ranges::sort(values);
    return values.at(static_cast<std::size_t>(share * static_cast<double>(values.size() - 1)));
}

double correlationOf(std::span<const float> one, std::span<const float> other) {
    const auto covariance = [](std::span<const float> a, std::span<const float> b) {
        return std::inner_product(a.begin(), a.end(), b.begin(), 0.) -
               std::reduce(a.begin(), a.end(), 0.) * std::reduce(b.begin(), b.end(), 0.) /
                   static_cast<double>(a.size());
    };
    return covariance(one, other) / std::sqrt(covariance(one, one) * covariance(other, other));
}

// The rows at which the gap turns, with a rise before and a fall after of at least `swing`.
std::vector<std::size_t> peaksOf(const std::vector<float>& gap, float swing) {
    std::vector<std::size_t> peaks;
    bool rises = false;
    std::size_t turn = 0;
    for (std::size_t row = 0; row < gap.size(); ++row) {
        const float onward = rises ? gap[row] - gap[turn] : gap[turn] - gap[row];
        if (onward > 0) {
            turn = row;
        } else if (onward < -swing) {
            if (rises) {
                peaks.push_back(turn);
            }
            rises = !rises;
            turn = row;
        }
    }
    return peaks;
}

}  // namespace

Model modelAsUploaded(const Path& file) {
    Model model = readModel(file, ModelDetail::Picture);
    if (const ModelStudy study = studyModel(model); study.made) {
        making::addToModel(*study.made, model);
    }
    return model;
}

std::vector<float> openingSeen(const Performance& performance, const Uploaded& upload,
                               const Model& model, const Seat& seat) {
    const ShapeValues openings = openingOfShapes(upload.layout.recipe.value(), model);
    const Track track = watch(performance, upload, seat, [&](const simulator::Avatar& avatar) {
        Weights values{};
        for (const auto& [name, opening] : openings) {
            values[0] += opening * avatar.blendshape(name.first, name.second);
        }
        return values;
    });
    std::vector<float> seen;
    for (const Weights& values : track) {
        seen.push_back(values[0]);
    }
    return seen;
}

TalkFigures measureTalk(const Track& face, const std::vector<float>& opening, double start) {
    using namespace shape;
    const auto first = static_cast<std::size_t>(start * kRenderRate);
    std::vector<float> gap;
    for (std::size_t row = first; row + kMostRowsLate + kRowsAroundAPeak < face.size(); ++row) {
        const Weights& now = face[row];
        gap.push_back(now[JawOpen] - now[MouthClose] +
                      0.15F * (now[MouthLowerDownLeft] + now[MouthLowerDownRight]));
    }
    TalkFigures figures{.correlation = -1};
    std::size_t shownFrom = first;
    for (std::size_t late = kRowsAroundAPeak; late <= kMostRowsLate; ++late) {
        const double correlation =
            correlationOf(gap, std::span(opening).subspan(first + late, gap.size()));
        if (correlation > figures.correlation) {
            figures.correlation = correlation;
            shownFrom = first + late;
        }
    }

    const float narrow = quantileOf(gap, 0.03);
    const float range = quantileOf(gap, 0.95) - narrow;
    std::vector<float> syllables;
    for (const std::size_t row : peaksOf(gap, kLeastSyllableShare * range)) {
        syllables.push_back(std::ranges::max(std::span(opening).subspan(
            shownFrom + row - kRowsAroundAPeak, 2 * kRowsAroundAPeak + 1)));
    }
    figures.syllable = quantileOf(syllables, 0.5);

    std::vector<float> shut;
    std::size_t rowsTogether = 0;
    for (std::size_t row = 0; row < gap.size(); ++row) {
        if (gap[row] > narrow + kTogetherShare * range) {
            rowsTogether = 0;
        } else if (++rowsTogether >= kRowsTogether) {
            shut.push_back(opening[shownFrom + row]);
        }
    }
    figures.shut = quantileOf(shut, 0.9);
    return figures;
}

Take asAnotherTalker(Take take, float size, float restingJaw) {
    for (TakeRow& row : take) {
        Weights& face = row.frame.face.weights;
        for (std::size_t index = 0; index < kShapeCount; ++index) {
            face[index] *= partOf(index) == FacePart::Mouth ? size : 1;
        }
        face[shape::JawOpen] += restingJaw;
        clampToRange(row.frame.face);
    }
    return take;
}

Take atHalfTheRate(const Take& take) {
    Take fewer;
    for (std::size_t row = 0; row < take.size(); row += 2) {
        fewer.push_back(take[row]);
    }
    return fewer;
}

std::vector<std::string> calibrationFrom(const Take& neutral, const Take& range) {
    std::vector<std::string> settings;
    const auto add = [&](const SettingValues& values) {
        for (const auto& [key, value] : values) {
            settings.push_back(fmt::format("{}={}", key, std::get<double>(value)));
        }
    };
    add(captureNeutral(neutral));
    add(captureRange(range, setupWith(settings).settings.calibration).values);
    return settings;
}

}  // namespace facewire::test
