#pragma once

#include <cstdint>

// The ids by which Unity's files name classes and scripts, for the reader and the writer.
namespace facewire::unity {

// Unity's numbers for its classes.
inline constexpr int kGameObject = 1;
inline constexpr int kTransform = 4;
inline constexpr int kMeshRenderer = 23;
inline constexpr int kMeshFilter = 33;
inline constexpr int kMesh = 43;
inline constexpr int kBehaviour = 114;
inline constexpr int kSkinnedRenderer = 137;
inline constexpr int kBlendTree = 206;
inline constexpr int kRectTransform = 224;
inline constexpr int kPrefabInstance = 1001;
inline constexpr int kStateMachine = 1107;

// The object that stands for the whole of an .asset file.
inline constexpr std::int64_t kMainObjectOfAsset = 11400000;

// The script's id within the VRChat SDK's library.
inline constexpr const char* kDescriptorScript = "542108242";
inline constexpr const char* kSdk2DescriptorScript = "-1122756102";

// Each of these has a file of its own, with this GUID.
inline constexpr const char* kModularParametersScript = "71a96d4ea0c344f39e277d82035bf9bd";
inline constexpr const char* kModularMenuItemScript = "3b29d45007c5493d926d2cd45a489529";
inline constexpr const char* kModularMenuInstallerScript = "7ef83cb0c23d4d7c9d41021e544a1978";
inline constexpr const char* kModularMergeAnimatorScript = "1bb122659f724ebf85fe095ac02dc339";
inline constexpr const char* kFaceEmoBlinkDisablerScript = "b1cec12bf093dfe4f9580f58da3ec3cf";
inline constexpr const char* kVrmExpressionsScript = "5b678c1df50cfb547990db24a32856da";
inline constexpr const char* kVrcFuryScript = "d9e94e501a2d4c95bff3d5601013d923";

}  // namespace facewire::unity
