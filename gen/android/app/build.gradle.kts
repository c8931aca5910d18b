import java.io.File
import java.util.Properties
import org.jetbrains.kotlin.gradle.dsl.JvmTarget

plugins {
    id("com.android.application")
    id("org.jetbrains.kotlin.android")
    id("rust")
}

val tauriProperties = Properties().apply {
    val propFile = file("tauri.properties")
    if (propFile.exists()) {
        propFile.inputStream().use { load(it) }
    }
}

val localeFolders: Array<File> = file("../../../locales").listFiles() ?: error("locales/ is missing")
val languages = localeFolders.filter { it.isDirectory }.map { it.name }.sorted()

/** The list from which Android 13 and later let the player choose this app's language. */
abstract class WriteLocaleConfig : DefaultTask() {
    @get:Input abstract val tags: ListProperty<String>
    @get:OutputDirectory abstract val resources: DirectoryProperty

    @TaskAction
    fun write() {
        val locales = tags.get().joinToString("") { "<locale android:name=\"$it\" />" }
        val namespace = "http://schemas.android.com/apk/res/android"
        val config = resources.file("xml/locale_config.xml").get().asFile
        config.parentFile.mkdirs()
        config.writeText("<locale-config xmlns:android=\"$namespace\">$locales</locale-config>")
    }
}

androidComponents {
    onVariants { variant ->
        val task = tasks.register<WriteLocaleConfig>("${variant.name}LocaleConfig") { tags.set(languages) }
        variant.sources.res?.addGeneratedSourceDirectory(task, WriteLocaleConfig::resources)
    }
}

android {
    compileSdk = 37
    namespace = "org.checkersmaster.checkers"
    defaultConfig {
        manifestPlaceholders["usesCleartextTraffic"] = "false"
        applicationId = "org.checkersmaster.checkers"
        minSdk = 26
        targetSdk = 37
        versionCode = tauriProperties.getProperty("tauri.android.versionCode", "1").toInt()
        versionName = tauriProperties.getProperty("tauri.android.versionName", "1.0")
    }
    androidResources {
        // The libraries bring their own words in many more.
        localeFilters += languages.map { if ('-' in it) "b+" + it.replace('-', '+') else it }
    }
    signingConfigs {
        System.getenv("ANDROID_KEYSTORE")?.let { path ->
            create("release") {
                storeFile = file(path)
                storePassword = System.getenv("ANDROID_KEY_PASSWORD")
                keyAlias = System.getenv("ANDROID_KEY_ALIAS")
                keyPassword = System.getenv("ANDROID_KEY_PASSWORD")
            }
        }
    }
    buildTypes {
        getByName("debug") {
            manifestPlaceholders["usesCleartextTraffic"] = "true"
            isDebuggable = true
            isJniDebuggable = true
            isMinifyEnabled = false
            packaging {
                jniLibs.keepDebugSymbols.add("*/arm64-v8a/*.so")
                jniLibs.keepDebugSymbols.add("*/armeabi-v7a/*.so")
                jniLibs.keepDebugSymbols.add("*/x86/*.so")
                jniLibs.keepDebugSymbols.add("*/x86_64/*.so")
            }
        }
        getByName("release") {
            // No phone installs an unsigned APK, so without a key the developer's debug key signs it.
            signingConfig = signingConfigs.findByName("release") ?: signingConfigs.getByName("debug")
            optimization {
               enable = true
            }
            proguardFiles(
                *fileTree(".") {
                  include("**/*.pro")
                  exclude("build/**")
                }.files.toTypedArray()
            )
        }
    }
    compileOptions {
        sourceCompatibility = JavaVersion.VERSION_1_8
        targetCompatibility = JavaVersion.VERSION_1_8
    }
    buildFeatures {
        buildConfig = true
    }
}

kotlin {
    compilerOptions {
        jvmTarget = JvmTarget.JVM_1_8
    }
}

rust {
    rootDirRel = "../../../"
}

dependencies {
    implementation("androidx.webkit:webkit:1.14.0")
    implementation("androidx.appcompat:appcompat:1.7.1")
    implementation("androidx.activity:activity-ktx:1.10.1")
    implementation("com.google.android.material:material:1.12.0")
    implementation("androidx.lifecycle:lifecycle-process:2.10.0")
    testImplementation("junit:junit:4.13.2")
    androidTestImplementation("androidx.test.ext:junit:1.1.4")
    androidTestImplementation("androidx.test.espresso:espresso-core:3.5.0")
}

apply(from = file("tauri.build.gradle.kts"))
