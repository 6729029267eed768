// How long made shapes take, and how much more of an artist's face a bare avatar shows with them.
// FACEWIRE_ARKIT_HEAD names a model that has ARKit's shapes and visemes.
#include <cstdlib>
#include <ctime>

#include <fmt/format.h>

#include "core/avatar/fitting/recipe_fit.h"
#include "core/avatar/making/making.h"
#include "core/avatar/passes.h"
#include "core/avatar/picture/pose.h"
#include "core/avatar/rigging/movement.h"
#include "core/face/layouts/stock_layouts.h"
#include "core/live/pipeline/render.h"
#include "core/live/pipeline/viewer_model.h"
#include "tests/support/lipped_face.h"
#include "tests/support/rendering.h"
#include "tests/support/sample_takes.h"
#include "tests/support/samples.h"

namespace facewire::test {
namespace {

void printTimes() {
    constexpr int kDetail = 189;  // A grid of this many points a side has 70,688 triangles.
    fmt::print("| Model | Triangles | Shapes made | CPU, s |\n|---|---|---|---|\n");
    const auto row = [](const char* name, const Model& model) {
        const std::optional<making::OwnFace> face = making::ownFaceOf(studyModel(model));
        const std::clock_t start = std::clock();
        const auto made = face ? making::makeShapes(model, *face) : nullptr;
        const double seconds = static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
        std::size_t triangles = 0;
        for (const Surface& surface : model.surfaces) {
            triangles += surface.triangles.size();
        }
        fmt::print("| {} | {} | {} | {:.2f} |\n", name, triangles, made ? made->shapes.size() : 0,
                   seconds);
    };
    row("A painted face (the baseline)", withTriangles(drawableFace(kDetail)));
    row("A face with lips", withTriangles(bareLippedFace(kDetail)));
    if (constexpr const char* kHimiko = "avatars/himiko/FBX/hp220718FullMesh.fbx";
        hasSample(kHimiko)) {
        row("Himiko", readModel(sample(kHimiko), ModelDetail::Picture));
    }
}

using Shapes = std::map<ShapeName, Offsets>;

Shapes shapesOf(const Model& model) {
    Shapes shapes;
    for (std::size_t mesh = 0; model.geometry && mesh < model.meshes.size(); ++mesh) {
        for (std::size_t shape = 0; shape < model.meshes[mesh].shapes.size(); ++shape) {
            shapes[{model.meshes[mesh].path, model.meshes[mesh].shapes[shape]}] =
                model.geometry->shapesOfMesh[mesh][shape];
        }
    }
    return shapes;
}

// Its vowels get the names of twins, so that it talks without made shapes too.
Model strippedToVowelsAndBlink(Model model, const ModelStudy& study) {
    const std::map<std::string, std::string> kTwins{{"vrc.v_aa", "あ"},
                                                    {"vrc.v_ih", "い"},
                                                    {"vrc.v_ou", "う"},
                                                    {"vrc.v_e", "え"},
                                                    {"vrc.v_oh", "お"}};
    const Shapes all = shapesOf(model);
    model.clips.clear();
    for (std::size_t index = 0; model.geometry && index < model.meshes.size(); ++index) {
        ModelMesh& mesh = model.meshes[index];
        std::vector<Offsets>& offsets = model.geometry->shapesOfMesh[index];
        mesh.shapes = {"blink"};
        offsets = {{}};
        for (const std::size_t lid : {shape::EyeBlinkLeft, shape::EyeBlinkRight}) {
            for (const BoundShape& part : study.named[index].shapes[lid]) {
                rigging::addTo(offsets.front(), all.at({mesh.path, part.name}), part.weight);
            }
        }
        for (const auto& [shape, viseme] : study.vrchat.visemes) {
            if (shape.first == mesh.path && kTwins.contains(viseme)) {
                mesh.shapes.push_back(kTwins.at(viseme));
                offsets.push_back(all.at(shape));
            }
        }
    }
    return model;
}

// A viewer sees the face one such step late, which is no part of the shapes' error.
constexpr std::size_t kFramesOfStep = 7;

using Frames = std::vector<ShapeValues>;

struct Showing {
    Frames wearer;
    Frames viewer;
};

// A model with all that it takes to show a take on it.
class Stage {
public:
    Stage(Model model, bool makesShapes)
        : study_(studyModel(model)), setup_(setupWith({"blink.mode=never"})) {
        setup_.settings.avatar.madeShapes = makesShapes;
        const AvatarPlan plan = planFor(study_, setup_.settings.avatar, fineLayout());
        recipe_ = plan.moves();
        if (plan.recipe) {
            setup_.layout = std::make_shared<const Layout>(
                fitRecipeLayout(recipe_, DecoderForm::PoseLookup, ordinaryInts(recipe_, false)));
        }
        if (study_.made) {
            making::addToModel(*study_.made, model);
        }
        shapes_ = shapesOf(model);
    }

    const Shapes& shapes() const { return shapes_; }

    // Gaze is left out, since bones show it.
    Showing show(const Take& take) const {
        constexpr double kSyncRate = 10;
        ViewerModel viewer(*setup_.layout, setup_.settings.avatar, kSyncRate);
        Showing showing;
        std::size_t frame = 0;
        renderOutputs(playTake(take, false), setup_, 1, [&](const PipelineOutput& output) {
            viewer.advance(output);
            if (frame++ % kFramesOfStep != 0) {
                return;
            }
            Weights own =
                setup_.layout->recipe ? output.moves : recipe_.valuesAsWritten(output.face.weights);
            Weights seen = own;  // VRChat's own lids need no Int.
            const Weights synced = viewer.values();
            for (const std::size_t move : shownMoves(recipe_)) {
                own[move] = recipe_.moves[move].does == Feature::Gaze ? 0 : own[move];
                seen[move] = synced[move];
            }
            showing.wearer.push_back(picture::poseOf(recipe_, own, {}, study_).added);
            showing.viewer.push_back(picture::poseOf(recipe_, seen, {}, study_).added);
        });
        showing.viewer.erase(showing.viewer.begin());
        showing.wearer.pop_back();
        return showing;
    }

private:
    ModelStudy study_;
    Setup setup_;
    Recipe recipe_;
    Shapes shapes_;
};

// The points' squared distances from their mean places, summed over the frames.
double movementOf(const Frames& frames, const Shapes& shapes, std::size_t pointCount) {
    std::vector<Vec3> sums(pointCount);
    double squares = 0;
    for (const ShapeValues& frame : frames) {
        std::vector<Vec3> moved(pointCount);
        for (const auto& [shape, weight] : frame) {
            for (const auto& [vertex, by] : shapes.at(shape)) {
                moved[vertex] += by * weight;
            }
        }
        for (std::size_t point = 0; point < pointCount; ++point) {
            sums[point] += moved[point];
            squares += dot(moved[point], moved[point]);
        }
    }
    for (const Vec3& sum : sums) {
        squares -= dot(sum, sum) / static_cast<double>(frames.size());
    }
    return squares;
}

Frames without(Frames frames, const Frames& shown) {
    for (std::size_t frame = 0; frame < frames.size(); ++frame) {
        for (const auto& [shape, weight] : shown[frame]) {
            frames[frame][shape] -= weight;
        }
    }
    return frames;
}

// The artist's movement, and that of its difference from each of the four columns.
struct Movements {
    double whole = 0;
    std::array<double, 4> missing{};

    void print(const std::string& title) const {
        fmt::print("| {} |", title);
        for (const double part : missing) {
            fmt::print(" {:.0f}% |", 100 * (1 - part / whole));
        }
        fmt::print("\n");
    }
};

void printShares(const Path& head) {
    const Model model = readModel(head, ModelDetail::Picture);
    const Model stripped = strippedToVowelsAndBlink(model, studyModel(model));
    const Stage artist(model, false);
    const Stage plain(stripped, false);
    const Stage made(stripped, true);
    Shapes shapes = artist.shapes();
    shapes.insert(made.shapes().begin(), made.shapes().end());
    const std::size_t points = model.geometry ? model.geometry->points.size() : 0;
    fmt::print(
        "\nThe share of the artist's movement that the mesh shows\n\n"
        "| Takes | Wearer, own shapes | With made ones | Viewer, own shapes | With made ones |\n"
        "|---|---|---|---|---|\n");
    Movements all;
    for (const char source : kSampleSources) {
        Movements person;
        for (const Take& take : sampleTakesOf(source)) {
            const Frames wanted = artist.show(take).wearer;
            const Showing own = plain.show(take);
            const Showing both = made.show(take);
            const std::array columns{&own.wearer, &both.wearer, &own.viewer, &both.viewer};
            person.whole += movementOf(wanted, shapes, points);
            for (std::size_t column = 0; column < columns.size(); ++column) {
                person.missing[column] +=
                    movementOf(without(wanted, *columns[column]), shapes, points);
            }
        }
        person.print(fmt::format("Person {}", source));
        // Each person counts alike, however long their takes are.
        all.whole += 1;
        for (std::size_t column = 0; column < all.missing.size(); ++column) {
            all.missing[column] += person.missing[column] / person.whole;
        }
    }
    all.print("Mean");
}

}  // namespace
}  // namespace facewire::test

// NOLINTNEXTLINE(bugprone-exception-escape): a benchmark may end on a failure.
int main() {
    using namespace facewire;
    test::printTimes();
    const char* head = std::getenv("FACEWIRE_ARKIT_HEAD");
    if (head != nullptr && test::checkForSamples()) {
        test::printShares(pathFromUtf8(head));
    } else {
        fmt::print("\nThe shares need the sample takes, and a model in FACEWIRE_ARKIT_HEAD.\n");
    }
}
