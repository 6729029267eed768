#include "core/avatar/read/project/descriptor.h"

#include <QByteArray>
#include <QtEndian>
#include <algorithm>

#include "core/avatar/read/project/prefab_avatar.h"
#include "core/avatar/read/project/synced_bits.h"
#include "core/base/user_error.h"

namespace facewire::project {
namespace {

// The SDK's own numbers.
constexpr int kJawFlapBone = 1;
constexpr int kJawFlapShape = 2;
constexpr int kVisemeShapes = 3;
constexpr int kVisemeParameter = 4;
constexpr int kNativeVisemes = 5;
constexpr int kLidBones = 1;
constexpr int kLidShapes = 2;
constexpr int kFxLayer = 5;

// One shape often serves several visemes. It is then named for the first of these.
constexpr std::array<std::size_t, kVisemeNames.size()> kVisemesByWeight{10, 12, 14, 11, 13, 1, 0, 2,
                                                                        3,  4,  5,  7,  8,  9, 6};

void readVisemes(const PrefabAvatar& avatar, const Yaml& fields, Descriptor& descriptor) {
    const Renderer* mesh = avatar.rendererAt(fields["VisemeSkinnedMesh"]);
    const auto add = [&](const std::string& shape, std::size_t viseme) {
        if (mesh != nullptr && std::ranges::count(mesh->shapes(), shape) > 0) {
            descriptor.visemes.emplace(ShapeName(mesh->path, shape), standardVisemeName(viseme));
        }
    };
    const ObjectId lipSync = fields["lipSync"].id();
    const std::vector<Yaml>& shapes = fields["VisemeBlendShapes"].children;
    for (const std::size_t viseme : kVisemesByWeight) {
        if (lipSync == kVisemeShapes && viseme < shapes.size()) {
            add(shapes[viseme].text, viseme);
        }
    }
    if (lipSync == kJawFlapShape) {
        add(fields["MouthOpenBlendShapeName"].text, kFirstVowelViseme);
    }
    descriptor.hasLipSync = lipSync == kJawFlapBone || lipSync == kVisemeParameter ||
                            lipSync == kNativeVisemes || !descriptor.visemes.empty();
}

// FaceEmo then takes the Eyelids out of the descriptor during the upload.
bool losesItsEyelids(const PrefabAvatar& avatar) {
    return avatar.hasAddOn(unity::kFaceEmoBlinkDisablerScript);
}

void readEyelids(const PrefabAvatar& avatar, const Yaml& eyes, Descriptor& descriptor) {
    descriptor.hasLidBones = eyes["eyelidType"].id() == kLidBones;
    const Renderer* mesh = avatar.rendererAt(eyes["eyelidsSkinnedMesh"]);
    if (mesh == nullptr || eyes["eyelidType"].id() != kLidShapes) {
        return;
    }
    const QByteArray bytes =
        QByteArray::fromHex(QByteArray::fromStdString(eyes["eyelidsBlendshapes"].text));
    for (qsizetype at = 0; at + 4 <= std::min<qsizetype>(bytes.size(), 12); at += 4) {
        if (const auto index = qFromLittleEndian<quint32>(bytes.constData() + at);
            index < mesh->shapes().size()) {
            if (at == 0) {
                descriptor.blink.emplace(mesh->path, mesh->shapes()[index]);
            } else {
                descriptor.lookShapes.emplace_back(mesh->path, mesh->shapes()[index]);
            }
        }
    }
}

void readNativeFace(const Yaml& fields, Descriptor& descriptor) {
    const auto noteKeysIn = [&](const std::string& text) {
        for (std::size_t key = 0; key < kNativeKeyCount; ++key) {
            if (text.find(nativeKeys()[key]) != std::string::npos) {
                descriptor.nativeKeysInUse.set(key);
            }
        }
    };
    for (const Yaml& set : fields["faceTrackingBlendshapesSetList"]) {
        const std::vector<Yaml>& shapes = set["faceTrackingBlendshapeNames"].children;
        for (std::size_t key = 0; key < std::min(shapes.size(), kNativeKeyCount); ++key) {
            if (!shapes[key].text.empty()) {
                descriptor.nativeKeysInUse.set(key);
            }
        }
    }
    for (const Yaml& behaviour : fields["faceTrackingParameterBehaviors"]) {
        descriptor.nativeFormulas.push_back(behaviour["customExpression"].text);
        noteKeysIn(descriptor.nativeFormulas.back());
        for (const Yaml& input : behaviour["inputTrackingKeyNames"]) {
            noteKeysIn(input.text);
        }
    }
}

void readParameters(const PrefabAvatar& avatar, const Yaml& fields, Project& project,
                    Descriptor& descriptor) {
    Yaml list;
    if (const Reference asset = fields["expressionParameters"].reference();
        asset && fields["customExpressions"].flag(true)) {
        const UnityFile* file = project.file(asset.guid, AssetKind::Data);
        if (file == nullptr) {
            return project.note(
                Phrase::tr("The avatar's Expression Parameters are not in the project, so its free "
                           "bits are not known."));
        }
        list = file->fields(asset.id)["parameters"];
    }
    for (const Yaml& entry : list) {
        descriptor.parameterDefaults.emplace(entry["name"].text, entry["defaultValue"].number());
    }
    descriptor.bitsInUse = countSyncedBits(list, avatar, project);
}

}  // namespace

std::string standardVisemeName(std::size_t viseme) {
    return "vrc.v_" + std::string(kVisemeNames.at(viseme));
}

bool Descriptor::isOfEyelids(const ShapeName& shape) const {
    return shape == blink || std::ranges::count(lookShapes, shape) > 0;
}

std::optional<Descriptor> readDescriptor(const PrefabAvatar& avatar, Project& project) {
    if (avatar.descriptor == 0) {
        project.note(
            Phrase::tr("The prefab has no VRC Avatar Descriptor, so its gestures and free bits are "
                       "not known."));
        return std::nullopt;
    }
    const Yaml& fields = avatar.objects.fieldsOf(avatar.descriptor);
    if (fields["m_Script"]["fileID"].text == unity::kSdk2DescriptorScript) {
        project.note(
            Phrase::tr("The avatar is set up for VRChat's old SDK2, which cannot be face tracked. "
                       "Open it in an Avatars 3.0 project from the Creator Companion, add a VRC "
                       "Avatar Descriptor, save it, and export again."));
        return std::nullopt;
    }
    Descriptor descriptor;
    readVisemes(avatar, fields, descriptor);
    if (fields["enableEyeLook"].flag()) {
        const Yaml& eyes = fields["customEyeLookSettings"];
        descriptor.turnsEyeBones = eyes["leftEye"].reference() && eyes["rightEye"].reference();
        if (!losesItsEyelids(avatar)) {
            readEyelids(avatar, eyes, descriptor);
        }
    }
    if (fields["enableFaceTracking"].flag()) {
        readNativeFace(fields, descriptor);
    }
    for (const Yaml& layer : fields["baseAnimationLayers"]) {
        if (layer["type"].id() == kFxLayer && !layer["isDefault"].flag() &&
            fields["customizeAnimationLayers"].flag(true)) {
            descriptor.fxGuid = layer["animatorController"].reference().guid;
        }
    }
    try {
        readParameters(avatar, fields, project, descriptor);
    } catch (const UserError& error) {
        project.note(error.phrase());
    }
    return descriptor;
}

}  // namespace facewire::project
