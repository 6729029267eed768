// Stand-ins for the few parts of Unity and VRChat's SDK that the build script uses. They refuse what
// Unity's documents say that it refuses, and do nothing else of what it does.
using System;
using System.Collections.Generic;
using System.Linq;

namespace UnityEngine
{
    public struct Vector3
    {
        public float x, y, z;

        public Vector3(float x, float y, float z)
        {
            this.x = x;
            this.y = y;
            this.z = z;
        }

        public static Vector3 zero => new Vector3();
        public static Vector3 right => new Vector3(1, 0, 0);
        public static Vector3 up => new Vector3(0, 1, 0);
        public static Vector3 forward => new Vector3(0, 0, 1);
        public float sqrMagnitude => Dot(this, this);
        public float magnitude => (float)Math.Sqrt(sqrMagnitude);

        public static Vector3 operator +(Vector3 a, Vector3 b) =>
            new Vector3(a.x + b.x, a.y + b.y, a.z + b.z);
        public static Vector3 operator -(Vector3 a, Vector3 b) => a + b * -1;
        public static Vector3 operator *(Vector3 a, float by) =>
            new Vector3(a.x * by, a.y * by, a.z * by);
        public static Vector3 operator /(Vector3 a, float by) =>
            new Vector3(a.x / by, a.y / by, a.z / by);
        public static float Dot(Vector3 a, Vector3 b) => a.x * b.x + a.y * b.y + a.z * b.z;
        public static Vector3 Cross(Vector3 a, Vector3 b) =>
            new Vector3(a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x);
    }

    public class Object
    {
        public string name;
        public string AssetPath;

        public static Mesh Instantiate(Mesh original) => original.Copy();
    }

    public class TextAsset : Object
    {
        public string text;
    }

    public class Mesh : Object
    {
        class Frame
        {
            public string Shape;
            public float Weight;
            public Vector3[] Offsets;
        }

        readonly Vector3[] places;
        readonly List<Frame> frames = new List<Frame>();

        public Mesh(Vector3[] places)
        {
            this.places = places;
        }

        public Vector3[] vertices => places.ToArray();
        public int vertexCount => places.Length;
        public List<string> ShapeNames => frames.Select(frame => frame.Shape).Distinct().ToList();
        public int blendShapeCount => ShapeNames.Count;

        public string GetBlendShapeName(int shape) => ShapeNames[shape];
        public int GetBlendShapeIndex(string shape) => ShapeNames.IndexOf(shape);
        public int GetBlendShapeFrameCount(int shape) => FramesOf(shape).Length;
        public float GetBlendShapeFrameWeight(int shape, int frame) => FramesOf(shape)[frame].Weight;

        public void GetBlendShapeFrameVertices(
            int shape, int frame, Vector3[] offsets, Vector3[] normals, Vector3[] tangents)
        {
            RequireOnePerVertex(offsets, normals, tangents);
            FramesOf(shape)[frame].Offsets.CopyTo(offsets, 0);
        }

        public void AddBlendShapeFrame(
            string shape, float weight, Vector3[] offsets, Vector3[] normals, Vector3[] tangents)
        {
            RequireOnePerVertex(offsets, normals, tangents);
            if (AssetPath != null)
            {
                throw new InvalidOperationException("An asset was changed.");
            }
            if (ShapeNames.Contains(shape) &&
                (frames.Last().Shape != shape || frames.Last().Weight >= weight))
            {
                throw new ArgumentException("A frame may only follow the last one.");
            }
            frames.Add(new Frame { Shape = shape, Weight = weight, Offsets = offsets.ToArray() });
        }

        public Mesh Copy()
        {
            var copy = new Mesh(places) { name = name + "(Clone)" };
            copy.frames.AddRange(frames);
            return copy;
        }

        Frame[] FramesOf(int shape)
        {
            string shapeName = ShapeNames[shape];
            return frames.Where(frame => frame.Shape == shapeName).ToArray();
        }

        void RequireOnePerVertex(params Vector3[][] arrays)
        {
            if (arrays[0] == null || arrays.Any(one => one != null && one.Length != vertexCount))
            {
                throw new ArgumentException("An array's length is not the count of vertices.");
            }
        }
    }

    public class Component : Object { }

    public class MonoBehaviour : Component { }

    public class SkinnedMeshRenderer : Component
    {
        public Mesh sharedMesh;

        public void SetBlendShapeWeight(int shape, float weight) => sharedMesh.GetBlendShapeName(shape);
    }

    public class Transform : Component
    {
        public readonly Dictionary<string, Transform> Below = new Dictionary<string, Transform>();
        public readonly List<Component> Components = new List<Component>();

        public Transform Find(string path) =>
            path == "" ? this : Below.ContainsKey(path) ? Below[path] : null;

        public T GetComponent<T>() => Components.OfType<T>().FirstOrDefault();
    }

    public class GameObject : Object
    {
        public readonly Transform transform = new Transform();

        public T GetComponent<T>() => transform.GetComponent<T>();

        public T[] GetComponentsInChildren<T>(bool includeInactive) =>
            transform.Below.Values.SelectMany(child => child.Components.OfType<T>()).ToArray();
    }

    public class AddComponentMenu : Attribute
    {
        public AddComponentMenu(string menuName) { }
    }

    public static class Debug
    {
        public static readonly List<string> Lines = new List<string>();

        public static void LogWarning(object message) => Lines.Add("Warning: " + message);
        public static void LogError(object message) => Lines.Add("Error: " + message);
    }
}

namespace UnityEditor
{
    public static class EditorUtility
    {
        public static bool DisplayDialog(string title, string message, string ok) => true;
    }

    public static class AssetDatabase
    {
        static readonly HashSet<string> Folders = new HashSet<string> { "Assets/FacewireBuild" };

        public static string GetAssetPath(UnityEngine.Object asset) => asset.AssetPath;
        public static string AssetPathToGUID(string path) => path.GetHashCode().ToString("x32");
        public static bool IsValidFolder(string path) => Folders.Contains(path);

        public static void CreateFolder(string parent, string name)
        {
            RequireFolder(parent);
            Folders.Add(parent + "/" + name);
        }

        public static void CreateAsset(UnityEngine.Object asset, string path)
        {
            RequireFolder(path.Substring(0, path.LastIndexOf('/')));
            if (asset.AssetPath != null)
            {
                throw new InvalidOperationException("That is an asset already.");
            }
            asset.AssetPath = path;
        }

        static void RequireFolder(string path)
        {
            if (!IsValidFolder(path))
            {
                throw new ArgumentException("There is no folder " + path);
            }
        }
    }
}

namespace VRC.SDKBase
{
    public interface IEditorOnly { }

    // This much is all that an SDK before 3.10.6 has.
    public class VRC_AvatarDescriptor : UnityEngine.MonoBehaviour
    {
        public enum LipSyncStyle
        {
            Default, JawFlapBone, JawFlapBlendShape, VisemeBlendShape, VisemeParameterOnly,
            VisemeBlendShapeFaceTracking
        }

        public LipSyncStyle lipSync;
        public UnityEngine.SkinnedMeshRenderer VisemeSkinnedMesh;
        public string[] VisemeBlendShapes;
    }
}

namespace VRC.SDK3.Avatars.Components
{
    // Where the SDK's numbers are not known, no enum starts with the value that the script needs.
    public class VRCAvatarDescriptor : SDKBase.VRC_AvatarDescriptor
    {
        public enum EyelidType { None, Bones, Blendshapes, FaceTracking }
        public enum EyeGazeMode { BoneRotation, FaceTracking, Both }
        public enum VisemeDampenMode { DampenVisemes, DampenTracking, None }
        public enum ParameterBehaviorCombineMode { Max, Min, Add, Multiply, Custom }
        public enum ParameterBehaviorTargetMode
        {
            ForwardToAnimator, ApplyBlendSetWeight, ApplyToBlendshape, LimitBlendshapeMax,
            LimitBlendshapeMin
        }

        public struct CustomEyeLookSettings
        {
            public EyelidType eyelidType;
            public EyeGazeMode eyeGazeMode;
            public UnityEngine.SkinnedMeshRenderer eyelidsSkinnedMesh;
            public int[] eyelidsBlendshapes;
        }

        public class FaceTrackingBlendshapesSet
        {
            public string setName;
            public float setWeight = 1;
            public string[] faceTrackingBlendshapeNames, visemeBlendshapeNames;
            public float[] faceTrackingBlendshapeMultipliers, visemeBlendshapeMultipliers;
        }

        public class FaceTrackingParameterBehavior
        {
            public ParameterBehaviorTargetMode targetMode;
            public ParameterBehaviorCombineMode combineMode;
            public string outputParameterName, targetBlendSetName, targetBlendshapeName;
            public string weightBlendSetName, customExpression;
            public int[] inputTrackingKeys;
            public string[] inputTrackingKeyNames;
            public bool[] inputInverted;
        }

        public bool enableEyeLook, enableFaceTracking, useAllTrackingKeys;
        public CustomEyeLookSettings customEyeLookSettings;
        public VisemeDampenMode visemeDampenMode;
        public List<UnityEngine.SkinnedMeshRenderer> faceTrackingMeshes;
        public List<FaceTrackingBlendshapesSet> faceTrackingBlendshapesSetList;
        public List<FaceTrackingParameterBehavior> faceTrackingParameterBehaviors;
    }
}

namespace VRC.SDKBase.Editor.BuildPipeline
{
    public interface IVRCSDKPreprocessAvatarCallback
    {
        int callbackOrder { get; }
        bool OnPreprocessAvatar(UnityEngine.GameObject avatar);
    }
}
