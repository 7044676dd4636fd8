<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>About</name>
    <message>
        <source>About Perceptron Lab</source>
        <translation>关于感知机实验室</translation>
    </message>
    <message>
        <source>Perceptron Lab {version}</source>
        <translation>感知机实验室 {version}</translation>
    </message>
    <message>
        <source>Free software under the MIT licence: use it, copy it and hand it out.</source>
        <translation>采用 MIT 许可证的自由软件：可以随意使用、复制和分发。</translation>
    </message>
    <message>
        <source>Iris flowers: measured by Edgar Anderson, published by R. A. Fisher (1936).</source>
        <translation>鸢尾花数据：Edgar Anderson 测量，R. A. Fisher 发表（1936）。</translation>
    </message>
    <message>
        <source>Fashion-MNIST: Han Xiao, Kashif Rasul and Roland Vollgraf, Zalando (2017).</source>
        <translation>Fashion-MNIST：Zalando 的 Han Xiao、Kashif Rasul 和 Roland Vollgraf（2017）。</translation>
    </message>
    <message>
        <source>MNIST: Yann LeCun, Corinna Cortes and Christopher Burges (CC BY-SA 3.0).</source>
        <translation>MNIST：Yann LeCun、Corinna Cortes 和 Christopher Burges（CC BY-SA 3.0）。</translation>
    </message>
    <message>
        <source>Parts</source>
        <translation>组件</translation>
    </message>
    <message>
        <source>Choose a part to read its licence.</source>
        <translation>选择一个组件，阅读它的许可证。</translation>
    </message>
    <message>
        <source>Licence</source>
        <translation>许可证</translation>
    </message>
    <message>
        <source>The licence, in its authors&apos; own words.</source>
        <translation>许可证原文。</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Close this window.</source>
        <translation>关闭此窗口。</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>数据</translation>
    </message>
    <message>
        <source>Licences</source>
        <translation>许可证</translation>
    </message>
</context>
<context>
    <name>ActionEditor</name>
    <message>
        <source>Actions</source>
        <translation>动作</translation>
    </message>
    <message>
        <source>Each is one press of Page Down.</source>
        <translation>每按一次 Page Down 执行一个。</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>Add an action after the chosen line.</source>
        <translation>在所选的行之后添加一个动作。</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止位置</translation>
    </message>
    <message>
        <source>Where the training pauses.</source>
        <translation>训练在哪里暂停。</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>次数</translation>
    </message>
    <message>
        <source>How many steps, or where to stop.</source>
        <translation>走多少步，或在哪里停止。</translation>
    </message>
    <message>
        <source>Change to what the window shows</source>
        <translation>改为窗口当前的状态</translation>
    </message>
    <message>
        <source>Set the window up as this action should leave it, then press this.</source>
        <translation>先把窗口调成这个动作完成后应有的样子，再按此按钮。</translation>
    </message>
    <message>
        <source>Stop keeping it back.</source>
        <translation>不再隐藏它。</translation>
    </message>
    <message>
        <source>Caption</source>
        <translation>讲解文字</translation>
    </message>
    <message>
        <source>The caption from here on. An empty one keeps the one before.</source>
        <translation>从这一步起显示的说明文字。留空则沿用上一条。</translation>
    </message>
    <message>
        <source>It shows</source>
        <translation>揭晓</translation>
    </message>
    <message>
        <source>At the start</source>
        <translation>开始时</translation>
    </message>
    <message>
        <source>To the end</source>
        <translation>到结束</translation>
    </message>
    <message>
        <source>To update</source>
        <translation>到某次更新</translation>
    </message>
    <message>
        <source>To epoch</source>
        <translation>到某一轮</translation>
    </message>
    <message>
        <source>Take {count:step|steps}</source>
        <translation>前进 {count} 步</translation>
    </message>
    <message>
        <source>Backprop: go on {count:stage|stages}</source>
        <translation>反向传播：前进 {count} 个阶段</translation>
    </message>
    <message>
        <source>Train to the end</source>
        <translation>训练到结束</translation>
    </message>
    <message>
        <source>Train to update {count}</source>
        <translation>训练到第 {count} 次更新</translation>
    </message>
    <message>
        <source>Train to epoch {count}</source>
        <translation>训练到第 {count} 轮</translation>
    </message>
</context>
<context>
    <name>ActivationPanel</name>
    <message>
        <source>Unit</source>
        <translation>单元</translation>
    </message>
    <message>
        <source>The hidden unit whose scores are shown.</source>
        <translation>显示哪个隐藏单元的得分。</translation>
    </message>
    <message>
        <source>Activation</source>
        <translation>激活函数</translation>
    </message>
    <message>
        <source>Derivative</source>
        <translation>导数</translation>
    </message>
    <message>
        <source>Where the derivative is near 0, a point teaches this unit nothing.</source>
        <translation>在导数接近 0 的地方，这个单元从点上学不到东西。</translation>
    </message>
    <message>
        <source>With no hidden layer there is no activation, and the network is linear.</source>
        <translation>没有隐藏层就没有激活函数，网络是线性的。</translation>
    </message>
    <message>
        <source>Layer {layer}, unit {unit}</source>
        <translation>第 {layer} 层，单元 {unit}</translation>
    </message>
</context>
<context>
    <name>AnswerBox</name>
    <message>
        <source>Question</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>The question that you answer.</source>
        <translation>你要回答的问题。</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>回答</translation>
    </message>
    <message>
        <source>Your answer, as long as you like.</source>
        <translation>你的回答，长短不限。</translation>
    </message>
    <message>
        <source>Your answer</source>
        <translation>你的回答</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>删除</translation>
    </message>
</context>
<context>
    <name>AnswerList</name>
    <message>
        <source>Write an answer</source>
        <translation>填写答案</translation>
    </message>
    <message>
        <source>Remove an answer</source>
        <translation>删除一条回答</translation>
    </message>
</context>
<context>
    <name>Assessor</name>
    <message>
        <source>Predict a row</source>
        <translation>预测样本</translation>
    </message>
    <message>
        <source>Move the threshold</source>
        <translation>移动阈值</translation>
    </message>
    <message>
        <source>Change the folds</source>
        <translation>更改折数</translation>
    </message>
    <message>
        <source>Change the curve</source>
        <translation>更改曲线</translation>
    </message>
    <message>
        <source>Change what is compared</source>
        <translation>更改比较内容</translation>
    </message>
    <message>
        <source>Open a model</source>
        <translation>打开模型</translation>
    </message>
    <message>
        <source>New split</source>
        <translation>重新划分</translation>
    </message>
    <message>
        <source>Cross-validate</source>
        <translation>交叉验证</translation>
    </message>
    <message>
        <source>Draw the curve</source>
        <translation>绘制曲线</translation>
    </message>
    <message>
        <source>Open a test file</source>
        <translation>打开测试文件</translation>
    </message>
</context>
<context>
    <name>AssignmentDialog</name>
    <message>
        <source>Set an assignment</source>
        <translation>布置作业</translation>
    </message>
    <message>
        <source>Save and make the sheets…</source>
        <translation>保存并生成习题单…</translation>
    </message>
    <message>
        <source>Save the assignment, and beside it each student&apos;s sheet and the key.</source>
        <translation>保存作业文件，并在旁边生成每名学生的习题单和参考答案。</translation>
    </message>
    <message>
        <source>Open an assignment…</source>
        <translation>打开作业文件…</translation>
    </message>
    <message>
        <source>Change one that you saved, or make its sheets again.</source>
        <translation>修改已保存的作业，或重新生成习题单。</translation>
    </message>
    <message>
        <source>New assignment</source>
        <translation>新建作业</translation>
    </message>
    <message>
        <source>Begin the next one for the same class, with other numbers.</source>
        <translation>给同一个班布置下一次作业，题目换用新的数据。</translation>
    </message>
    <message>
        <source>Open the class list…</source>
        <translation>打开学生名单…</translation>
    </message>
    <message>
        <source>A spreadsheet with a column of student numbers and one of names.</source>
        <translation>含有学号和姓名两列的表格。</translation>
    </message>
    <message>
        <source>Student number</source>
        <translation>学号</translation>
    </message>
    <message>
        <source>The column that holds it.</source>
        <translation>它在名单中所在的列。</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>姓名</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>编码</translation>
    </message>
    <message>
        <source>Change it if names look garbled.</source>
        <translation>名称显示为乱码时请更改。</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>工作表</translation>
    </message>
    <message>
        <source>The workbook&apos;s sheet that holds the data.</source>
        <translation>工作簿中存放数据的工作表。</translation>
    </message>
    <message>
        <source>The class list</source>
        <translation>学生名单</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>题目编号</translation>
    </message>
    <message>
        <source>{count:student|students}</source>
        <translation>共 {count} 名学生</translation>
    </message>
    <message>
        <source>Change the assignment</source>
        <translation>修改作业</translation>
    </message>
    <message>
        <source>Open the class list</source>
        <translation>打开学生名单</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>表格</translation>
    </message>
    <message>
        <source>Guess</source>
        <translation>自动判断</translation>
    </message>
    <message>
        <source>Open an assignment</source>
        <translation>打开作业文件</translation>
    </message>
    <message>
        <source>Assignments</source>
        <translation>作业文件</translation>
    </message>
    <message>
        <source>-sheets</source>
        <translation>-习题单</translation>
    </message>
    <message>
        <source>-to-print</source>
        <translation>-打印版</translation>
    </message>
    <message>
        <source>-key</source>
        <translation>-参考答案</translation>
    </message>
</context>
<context>
    <name>AssignmentForm</name>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>It stands at the top of every sheet.</source>
        <translation>印在每份习题单的顶部。</translation>
    </message>
    <message>
        <source>Assignment</source>
        <translation>作业</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>随机种子</translation>
    </message>
    <message>
        <source>The same seed gives the same problems.</source>
        <translation>种子相同，题目就相同。</translation>
    </message>
    <message>
        <source>Let students check their steps</source>
        <translation>允许学生检查步骤</translation>
    </message>
    <message>
        <source>Each step is marked right or wrong as it is typed. The key stays hidden.</source>
        <translation>学生每输入一步就能看到对错，但看不到参考答案。</translation>
    </message>
    <message>
        <source>{count} for everyone</source>
        <translation>每人都是 {count} 次</translation>
    </message>
    <message>
        <source>Any, from 4 to 10</source>
        <translation>4 到 10 次不等</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>题目</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>分值</translation>
    </message>
    <message>
        <source>Set this question.</source>
        <translation>布置这道题。</translation>
    </message>
    <message>
        <source>What a right answer earns.</source>
        <translation>这道题全对时的得分。</translation>
    </message>
    <message>
        <source>Perceptron updates</source>
        <translation>感知机更新次数</translation>
    </message>
    <message>
        <source>How many updates each student&apos;s problem takes.</source>
        <translation>每名学生的感知机题需要更新多少次。</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>选点顺序</translation>
    </message>
    <message>
        <source>Which mistake has to be taken next.</source>
        <translation>下一步必须选哪个误分类点。</translation>
    </message>
</context>
<context>
    <name>BackpropPanel</name>
    <message>
        <source>Point</source>
        <translation>点</translation>
    </message>
    <message>
        <source>Type a point&apos;s number, or click it on the canvas.</source>
        <translation>输入点的编号，或在画布上单击它。</translation>
    </message>
    <message>
        <source>Earlier</source>
        <translation>上一阶段</translation>
    </message>
    <message>
        <source>Go one stage back.</source>
        <translation>退回一个阶段。</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>下一阶段</translation>
    </message>
    <message>
        <source>Go one stage on.</source>
        <translation>前进一个阶段。</translation>
    </message>
    <message>
        <source>{stage} of {count}</source>
        <translation>{stage} / {count}</translation>
    </message>
    <message>
        <source>Purple is δ. Point at a unit for its ∂L/∂w.</source>
        <translation>紫色是 δ。指向一个单元可查看它的 ∂L/∂w。</translation>
    </message>
    <message>
        <source>Point at a unit for its weights.</source>
        <translation>指向一个单元可查看它的权重。</translation>
    </message>
    <message>
        <source>One step</source>
        <translation>单步推导</translation>
    </message>
    <message>
        <source>Work one step of gradient descent.</source>
        <translation>完整地算一步梯度下降。</translation>
    </message>
    <message>
        <source>Type weights</source>
        <translation>输入权重</translation>
    </message>
    <message>
        <source>Type any weight of the network.</source>
        <translation>输入网络中任意一个权重。</translation>
    </message>
    <message>
        <source>Gradients</source>
        <translation>各层梯度</translation>
    </message>
    <message>
        <source>The gradient&apos;s size in each layer.</source>
        <translation>每一层梯度的大小。</translation>
    </message>
    <message>
        <source>Example</source>
        <translation>例题</translation>
    </message>
    <message>
        <source>Open a 2-2-1 sigmoid network whose step can be worked on paper.</source>
        <translation>打开一个 2-2-1 的 Sigmoid 网络，它的这一步可以在纸上手算。</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>应用</translation>
    </message>
    <message>
        <source>Give the real network these new weights.</source>
        <translation>把这些新权重赋给实际的网络。</translation>
    </message>
    <message>
        <source>Here y is 1 for class +1, and 0 for class −1.</source>
        <translation>这里 +1 类的 y 取 1，−1 类的 y 取 0。</translation>
    </message>
    <message>
        <source>Click a unit for its update.</source>
        <translation>点击一个单元，查看它的更新。</translation>
    </message>
    <message>
        <source>The loss rose: η is too large for this step.</source>
        <translation>损失反而增大了：对这一步来说 η 太大。</translation>
    </message>
    <message>
        <source>This is plain SGD on one point, unlike Train&apos;s own steps.</source>
        <translation>这里是对单个样本的普通 SGD，与“训练”所用的更新方式不同。</translation>
    </message>
    <message>
        <source>This point is held out, so the network may not learn from it.</source>
        <translation>这个样本不属于训练集，不能用它更新网络。</translation>
    </message>
    <message>
        <source>x and y are standardised.</source>
        <translation>x 和 y 已标准化。</translation>
    </message>
    <message>
        <source>x is standardised.</source>
        <translation>x 已标准化。</translation>
    </message>
    <message>
        <source>being followed</source>
        <translation>跟踪的点</translation>
    </message>
    <message>
        <source>Open the example</source>
        <translation>打开例题</translation>
    </message>
</context>
<context>
    <name>BannerBar</name>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
</context>
<context>
    <name>BatchBar</name>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Stop, and write nothing.</source>
        <translation>停止，不写入任何文件。</translation>
    </message>
</context>
<context>
    <name>BayesPanel</name>
    <message>
        <source>Bayes&apos;s rule</source>
        <translation>贝叶斯公式</translation>
    </message>
    <message>
        <source>Sample new points</source>
        <translation>生成新样本</translation>
    </message>
    <message>
        <source>Let the model invent points, as only a generative one can.</source>
        <translation>让模型生成新的点，只有生成模型才做得到。</translation>
    </message>
    <message>
        <source>Keep them</source>
        <translation>保留</translation>
    </message>
    <message>
        <source>Add the sampled points to the data.</source>
        <translation>把生成的点加入数据。</translation>
    </message>
    <message>
        <source>Each product, divided by their sum, is the posterior:</source>
        <translation>每个乘积除以乘积之和，就是后验概率：</translation>
    </message>
    <message>
        <source>class</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>prior</source>
        <translation>先验</translation>
    </message>
    <message>
        <source>× likelihood</source>
        <translation>× 似然</translation>
    </message>
    <message>
        <source>= product</source>
        <translation>= 乘积</translation>
    </message>
    <message>
        <source>GDA is generative: it models where each class&apos;s points come from.</source>
        <translation>高斯判别分析是生成模型：它描述每一类的点从哪里来。</translation>
    </message>
    <message>
        <source>Ellipses and samples are drawn when the features are plain columns.</source>
        <translation>只有直接用原始的列作特征时，才会画出椭圆和样本。</translation>
    </message>
    <message>
        <source>sampled</source>
        <translation>生成的点</translation>
    </message>
    <message>
        <source>Keep samples</source>
        <translation>保留样本</translation>
    </message>
</context>
<context>
    <name>Browser</name>
    <message>
        <source>Lessons</source>
        <translation>课程</translation>
    </message>
    <message>
        <source>Double-click one to begin.</source>
        <translation>双击一课即可开始。</translation>
    </message>
    <message>
        <source>Scenes</source>
        <translation>场景</translation>
    </message>
    <message>
        <source>Double-click one to begin there.</source>
        <translation>双击一个场景，从那里开始。</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Play it in this window.</source>
        <translation>在此窗口中播放。</translation>
    </message>
    <message>
        <source>Present</source>
        <translation>演示</translation>
    </message>
    <message>
        <source>Play it full screen.</source>
        <translation>全屏播放。</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Copy to your own scenes, to edit them.</source>
        <translation>复制到“我的场景”，以便编辑。</translation>
    </message>
    <message>
        <source>This scene to your own</source>
        <translation>把这个场景复制到“我的场景”</translation>
    </message>
    <message>
        <source>The whole lesson to your own</source>
        <translation>把整课复制到“我的场景”</translation>
    </message>
    <message>
        <source>Page Down goes on, and Page Up back. Your own work is kept meanwhile.</source>
        <translation>Page Down 前进，Page Up 后退。其间你自己的工作会保留。</translation>
    </message>
    <message>
        <source>Edit your scenes…</source>
        <translation>编辑我的场景…</translation>
    </message>
    <message>
        <source>Make a lesson of your own.</source>
        <translation>制作你自己的课。</translation>
    </message>
</context>
<context>
    <name>Canvas</name>
    <message>
        <source>Canvas</source>
        <translation>画布</translation>
    </message>
</context>
<context>
    <name>CanvasBar</name>
    <message>
        <source>Snap</source>
        <translation>吸附</translation>
    </message>
    <message>
        <source>Put new and moved points on the grid.</source>
        <translation>把新加的点和移动的点对齐到网格。</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>全览</translation>
    </message>
    <message>
        <source>Bring every point into view; the mouse wheel zooms.</source>
        <translation>显示所有的点；用鼠标滚轮可以缩放。</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>清空</translation>
    </message>
    <message>
        <source>Remove every point.</source>
        <translation>删除所有的点。</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>放大</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>缩小</translation>
    </message>
    <message>
        <source>Select all</source>
        <translation>全选</translation>
    </message>
    <message>
        <source>Select none</source>
        <translation>取消选择</translation>
    </message>
    <message>
        <source>Erase the selected points</source>
        <translation>删除所选的点</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>擦除</translation>
    </message>
</context>
<context>
    <name>CaptionBar</name>
    <message>
        <source>Caption</source>
        <translation>讲解文字</translation>
    </message>
    <message>
        <source>Go on (Page Down).</source>
        <translation>继续（Page Down）。</translation>
    </message>
</context>
<context>
    <name>CentralWidget</name>
    <message>
        <source>Points</source>
        <translation>数据点</translation>
    </message>
    <message>
        <source>Draw points and watch one model learn them.</source>
        <translation>画出一些点，观察模型如何学习。</translation>
    </message>
    <message>
        <source>Images</source>
        <translation>图像</translation>
    </message>
    <message>
        <source>Train on Fashion-MNIST or your own pictures.</source>
        <translation>用 Fashion-MNIST 或你自己的图片训练。</translation>
    </message>
    <message>
        <source>Experiments</source>
        <translation>实验</translation>
    </message>
    <message>
        <source>Make hundreds of runs and see their spread.</source>
        <translation>训练几百次，观察结果的分布。</translation>
    </message>
    <message>
        <source>Leave presenter mode</source>
        <translation>退出演示模式</translation>
    </message>
    <message>
        <source>Present</source>
        <translation>演示</translation>
    </message>
    <message>
        <source>Fill the screen, with everything large enough for the back row.</source>
        <translation>全屏放大显示，后排也能看清。</translation>
    </message>
    <message>
        <source>Your code</source>
        <translation>你的代码</translation>
    </message>
</context>
<context>
    <name>Chain</name>
    <message>
        <source>Why this holds</source>
        <translation>为什么成立</translation>
    </message>
    <message>
        <source>Unfold the reason for this step.</source>
        <translation>展开这一步的理由。</translation>
    </message>
</context>
<context>
    <name>ChainPicture</name>
    <message>
        <source>The chain of inequalities</source>
        <translation>不等式链</translation>
    </message>
</context>
<context>
    <name>ChainPlot</name>
    <message>
        <source>The chain of the proof</source>
        <translation>证明中的不等式链</translation>
    </message>
    <message>
        <source>updates k</source>
        <translation>更新次数 k</translation>
    </message>
    <message>
        <source>share of the updates so far</source>
        <translation>占目前更新次数的比例</translation>
    </message>
    <message>
        <source>they cross at k = {bound}</source>
        <translation>在 k = {bound} 处相交</translation>
    </message>
</context>
<context>
    <name>ChangedMark</name>
    <message>
        <source>Changed · F3 restores</source>
        <translation>已改动 · 按 F3 还原</translation>
    </message>
    <message>
        <source>Put this scene back as it began.</source>
        <translation>把这个场景还原成开始时的样子。</translation>
    </message>
</context>
<context>
    <name>Check</name>
    <message>
        <source>Check this computer</source>
        <translation>检查这台电脑</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>详细信息</translation>
    </message>
    <message>
        <source>What the check reported, in English.</source>
        <translation>检查报告（英文）。</translation>
    </message>
    <message>
        <source>Check again</source>
        <translation>重新检查</translation>
    </message>
    <message>
        <source>Run the check again.</source>
        <translation>再检查一遍。</translation>
    </message>
    <message>
        <source>Copy the details, to send to whoever looks after this computer.</source>
        <translation>复制详细信息，以便发给这台电脑的管理员。</translation>
    </message>
    <message>
        <source>Copy details</source>
        <translation>复制详细信息</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Stop the check and close this window.</source>
        <translation>停止检查并关闭此窗口。</translation>
    </message>
    <message>
        <source>Checking, which takes a minute or two. A second window opens and closes.</source>
        <translation>正在检查，需要一两分钟。其间会有另一个窗口打开又关闭。</translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>通过</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>未通过</translation>
    </message>
    <message>
        <source>Checking</source>
        <translation>检查中</translation>
    </message>
    <message>
        <source>Not checked</source>
        <translation>未检查</translation>
    </message>
    <message>
        <source>Everything works on this computer.</source>
        <translation>这台电脑上一切正常。</translation>
    </message>
    <message>
        <source>The check did not pass. The details say why; installing again may help.</source>
        <translation>检查未通过。原因见详细信息；重新安装也许能解决。</translation>
    </message>
</context>
<context>
    <name>ChoosePanel</name>
    <message>
        <source>Draw the curve</source>
        <translation>绘制曲线</translation>
    </message>
    <message>
        <source>Train the model at each value, and score it on rows that it has not seen.</source>
        <translation>对每个取值训练模型，并在它没见过的行上评估。</translation>
    </message>
    <message>
        <source>Use all the training rows</source>
        <translation>使用全部训练样本</translation>
    </message>
    <message>
        <source>Stop learning from only a sample of them.</source>
        <translation>不再只用其中一部分来训练。</translation>
    </message>
    <message>
        <source>Training and validation error</source>
        <translation>训练误差与验证误差</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>误差</translation>
    </message>
    <message>
        <source>training error</source>
        <translation>训练误差</translation>
    </message>
    <message>
        <source>validation error</source>
        <translation>验证误差</translation>
    </message>
    <message>
        <source>Training diverged at every value. Try a lower learning rate.</source>
        <translation>每个取值下训练都发散了。请试试更小的学习率。</translation>
    </message>
    <message>
        <source>More rows help while the curves are apart.</source>
        <translation>两条曲线相距较远时，增加样本会有帮助。</translation>
    </message>
    <message>
        <source>Validation error is lowest at {value}. Click to open a model.</source>
        <translation>取 {value} 时验证误差最低。点击曲线可打开对应的模型。</translation>
    </message>
</context>
<context>
    <name>ClassBar</name>
    <message>
        <source>Class</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>The class to draw with (keys 1 to 9).</source>
        <translation>画点时使用的类别（按键 1 到 9）。</translation>
    </message>
    <message>
        <source>Add a class</source>
        <translation>添加类别</translation>
    </message>
    <message>
        <source>Add a class.</source>
        <translation>添加一个类别。</translation>
    </message>
    <message>
        <source>Rename the class…</source>
        <translation>重命名类别…</translation>
    </message>
    <message>
        <source>Remove the class and its points</source>
        <translation>删除该类别及其所有点</translation>
    </message>
    <message>
        <source>Edit the class</source>
        <translation>编辑类别</translation>
    </message>
    <message>
        <source>Rename or remove the chosen class.</source>
        <translation>重命名或删除所选类别。</translation>
    </message>
    <message>
        <source>Relabel</source>
        <translation>改类别</translation>
    </message>
    <message>
        <source>Draw with class “{name}” ({key}); double-click to rename it.</source>
        <translation>画“{name}”类的点（{key}）；双击可重命名。</translation>
    </message>
    <message>
        <source>Remove a class</source>
        <translation>删除类别</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Type a name and press Enter.</source>
        <translation>输入名称后按 Enter。</translation>
    </message>
    <message>
        <source>Rename a class</source>
        <translation>重命名类别</translation>
    </message>
</context>
<context>
    <name>ClassChooser</name>
    <message>
        <source>Train and test on the ticked classes only.</source>
        <translation>只用勾选的类别训练和测试。</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>All classes</source>
        <translation>全部类别</translation>
    </message>
    <message>
        <source>Tick them all.</source>
        <translation>勾选所有类别。</translation>
    </message>
    <message>
        <source>Class −1</source>
        <translation>负类（−1）</translation>
    </message>
    <message>
        <source>Class +1</source>
        <translation>正类（+1）</translation>
    </message>
    <message>
        <source>One of the two classes that the perceptron tells apart.</source>
        <translation>感知机要区分的两个类别之一。</translation>
    </message>
    <message>
        <source>{count} of {total} classes</source>
        <translation>{total} 类中的 {count} 类</translation>
    </message>
</context>
<context>
    <name>ClassKey</name>
    <message>
        <source>Key to the classes</source>
        <translation>类别图例</translation>
    </message>
</context>
<context>
    <name>ClassPages</name>
    <message>
        <source>Assignment</source>
        <translation>作业</translation>
    </message>
    <message>
        <source>Answer key: {title}</source>
        <translation>参考答案：{title}</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>姓名</translation>
    </message>
    <message>
        <source>Student number</source>
        <translation>学号</translation>
    </message>
    <message>
        <source>Code: {code}</source>
        <translation>题目编号：{code}</translation>
    </message>
    <message>
        <source>({points:point|points})</source>
        <translation>（{points} 分）</translation>
    </message>
    <message>
        <source>In Perceptron Lab, choose Homework &gt; Open your sheet by its code, and type your steps. Then choose Hand in, and submit the PDF just as it is saved.</source>
        <translation>在感知机实验室中选择“作业 &gt; 按编号打开习题单”，输入各个步骤。完成后选择“交作业”，把保存的 PDF 原样提交。</translation>
    </message>
    <message>
        <source>{points} / {most} points</source>
        <translation>{points} / {most} 分</translation>
    </message>
    <message>
        <source>Feedback: {title}</source>
        <translation>批改反馈：{title}</translation>
    </message>
    <message>
        <source>Each step was judged from your own previous lines, so one slip costs one step.</source>
        <translation>每一步都按你自己前面写的结果判断对错，错一处只扣这一步的分。</translation>
    </message>
    <message>
        <source>You solved {code}, which is not the code on your sheet.</source>
        <translation>你做的是编号为 {code} 的题目，与你习题单上的编号不同。</translation>
    </message>
    <message>
        <source>No answer.</source>
        <translation>未作答。</translation>
    </message>
    <message>
        <source>Right steps: {right} of {count}.</source>
        <translation>共 {count} 步，做对 {right} 步。</translation>
    </message>
</context>
<context>
    <name>CodeDialog</name>
    <message>
        <source>Open your sheet by its code</source>
        <translation>按编号打开习题单</translation>
    </message>
    <message>
        <source>Type the code that stands at the top right of your sheet.</source>
        <translation>请输入习题单右上角的题目编号。</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>题目编号</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Open the questions of this sheet.</source>
        <translation>打开这份习题单上的题目。</translation>
    </message>
</context>
<context>
    <name>CodeEditing</name>
    <message>
        <source>Edit the code</source>
        <translation>编辑代码</translation>
    </message>
    <message>
        <source>Change a setting</source>
        <translation>修改设置</translation>
    </message>
    <message>
        <source>Start the exercise again</source>
        <translation>重做这个练习</translation>
    </message>
</context>
<context>
    <name>CodePanel</name>
    <message>
        <source>Exercise</source>
        <translation>练习</translation>
    </message>
    <message>
        <source>Each exercise keeps its own code.</source>
        <translation>每个练习的代码分别保存。</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Train with your code on the points of the canvas.</source>
        <translation>用你的代码在画布的点上训练。</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>检查</translation>
    </message>
    <message>
        <source>Try your code on test cases, and find the first that it gets wrong.</source>
        <translation>用测试用例检验你的代码，找出第一个出错的用例。</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>End your code at once.</source>
        <translation>立即终止你的代码。</translation>
    </message>
    <message>
        <source>This code came in a file, and has not been run on this computer. It can do whatever you can, such as read or delete your files. Read all of it above. Run it?</source>
        <translation>这段代码来自文件，还没有在这台电脑上运行过。它拥有你的全部权限，例如可以读取或删除你的文件。请先通读上面的代码。要运行吗？</translation>
    </message>
    <message>
        <source>Run it</source>
        <translation>确认运行</translation>
    </message>
    <message>
        <source>I have read it.</source>
        <translation>我已读过这段代码。</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Run nothing.</source>
        <translation>不运行任何代码。</translation>
    </message>
    <message>
        <source>Save as a .py file and watch it…</source>
        <translation>另存为 .py 文件并自动同步…</translation>
    </message>
    <message>
        <source>Open a .py file and watch it…</source>
        <translation>打开 .py 文件并自动同步…</translation>
    </message>
    <message>
        <source>Stop watching the file</source>
        <translation>停止同步文件</translation>
    </message>
    <message>
        <source>Start the exercise again</source>
        <translation>重做这个练习</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Write the code in an editor of your own.</source>
        <translation>用你自己的编辑器写代码。</translation>
    </message>
    <message>
        <source>Watching {name}: edit and save it there.</source>
        <translation>正在同步 {name}：请在该文件中修改并保存。</translation>
    </message>
    <message>
        <source>Python code</source>
        <translation>Python 代码</translation>
    </message>
    <message>
        <source>Save the code</source>
        <translation>保存代码</translation>
    </message>
    <message>
        <source>Open code</source>
        <translation>打开代码</translation>
    </message>
</context>
<context>
    <name>CodeView</name>
    <message>
        <source>Code</source>
        <translation>代码</translation>
    </message>
    <message>
        <source>It follows the settings, and runs as it stands.</source>
        <translation>代码随设置变化，可以直接运行。</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Copy the whole script to the clipboard.</source>
        <translation>把整个脚本复制到剪贴板。</translation>
    </message>
</context>
<context>
    <name>CodingCommand</name>
    <message>
        <source>&amp;Write the code yourself</source>
        <translation>自己写代码(&amp;W)</translation>
    </message>
    <message>
        <source>Write the rule in numpy, and watch your own code learn.</source>
        <translation>用 numpy 实现算法，看自己的代码如何学习。</translation>
    </message>
</context>
<context>
    <name>CodingViews</name>
    <message>
        <source>Keep your code and the result of Check for the PDF that you hand in.</source>
        <translation>把代码和检查结果放进要提交的 PDF。</translation>
    </message>
    <message>
        <source>Close the exercise</source>
        <translation>关闭练习</translation>
    </message>
    <message>
        <source>Go back to the built-in models; your code is kept.</source>
        <translation>回到内置模型；你的代码会保留。</translation>
    </message>
</context>
<context>
    <name>ComparePanel</name>
    <message>
        <source>Show this model beside the others.</source>
        <translation>把这个模型与其他模型并排显示。</translation>
    </message>
    <message>
        <source>A hard model gives a class, a soft one a probability. A discriminative model learns the boundary, a generative one where each class&apos;s points come from. Losses of different kinds cannot be compared.</source>
        <translation>硬分类给出类别，软分类给出概率。判别模型学习边界，生成模型学习每一类的点从哪里来。不同种类的损失不能互相比较。</translation>
    </message>
    <message>
        <source>Several models</source>
        <translation>多个模型</translation>
    </message>
    <message>
        <source>Compare models of different kinds.</source>
        <translation>比较不同种类的模型。</translation>
    </message>
    <message>
        <source>One setting</source>
        <translation>一项设置</translation>
    </message>
    <message>
        <source>Compare the model on the left at several values of one setting.</source>
        <translation>比较左侧模型在某项设置的几个取值下的结果。</translation>
    </message>
    <message>
        <source>Export as CSV…</source>
        <translation>导出为 CSV…</translation>
    </message>
    <message>
        <source>Save this table for a spreadsheet.</source>
        <translation>把这张表保存为电子表格可读的文件。</translation>
    </message>
    <message>
        <source>Scaling</source>
        <translation>缩放</translation>
    </message>
    <message>
        <source>“The same” standardises for all the models if any one of them is set to.</source>
        <translation>选“相同”时，只要有一个模型设为标准化，所有模型都做标准化。</translation>
    </message>
    <message>
        <source>The features&apos; scales slow training. Try standardising them.</source>
        <translation>特征的尺度拖慢了训练，可以试试标准化。</translation>
    </message>
    <message>
        <source>Cross-validate</source>
        <translation>交叉验证</translation>
    </message>
    <message>
        <source>Score every model on the same held-out folds of the training rows.</source>
        <translation>用训练样本的同一种分折方式评价每个模型。</translation>
    </message>
    <message>
        <source>soft</source>
        <translation>软分类</translation>
    </message>
    <message>
        <source>hard</source>
        <translation>硬分类</translation>
    </message>
    <message>
        <source>generative</source>
        <translation>生成模型</translation>
    </message>
    <message>
        <source>discriminative</source>
        <translation>判别模型</translation>
    </message>
    <message>
        <source>mean squared error</source>
        <translation>均方误差</translation>
    </message>
    <message>
        <source>Change what is compared</source>
        <translation>更改比较内容</translation>
    </message>
    <message>
        <source>comparison</source>
        <translation>模型比较</translation>
    </message>
    <message>
        <source>Export the comparison</source>
        <translation>导出比较结果</translation>
    </message>
</context>
<context>
    <name>ComparisonTable</name>
    <message>
        <source>Scores of the compared models</source>
        <translation>各模型的评价指标</translation>
    </message>
    <message>
        <source>train</source>
        <translation>训练</translation>
    </message>
    <message>
        <source>left out</source>
        <translation>留一法</translation>
    </message>
    <message>
        <source>test</source>
        <translation>测试</translation>
    </message>
    <message>
        <source>Mean squared error</source>
        <translation>均方误差</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>准确率</translation>
    </message>
    <message>
        <source>MSE</source>
        <translation>均方误差</translation>
    </message>
    <message>
        <source>accuracy</source>
        <translation>准确率</translation>
    </message>
    <message>
        <source>loss</source>
        <translation>损失</translation>
    </message>
    <message>
        <source>{what} ({models})</source>
        <translation>{what}（{models}）</translation>
    </message>
    <message>
        <source>They differ: {parts}.</source>
        <translation>不同之处：{parts}。</translation>
    </message>
    <message>
        <source>The same for all: {parts}.</source>
        <translation>各模型相同：{parts}。</translation>
    </message>
    <message>
        <source>{count:training row|training rows}</source>
        <translation>{count} 个训练样本</translation>
    </message>
    <message>
        <source>{count:feature|features}</source>
        <translation>{count} 个特征</translation>
    </message>
    <message>
        <source>standardised</source>
        <translation>已标准化</translation>
    </message>
    <message>
        <source>not standardised</source>
        <translation>未标准化</translation>
    </message>
</context>
<context>
    <name>ConfusionMatrix</name>
    <message>
        <source>Confusion matrix</source>
        <translation>混淆矩阵</translation>
    </message>
</context>
<context>
    <name>ConfusionTable</name>
    <message>
        <source>Confusion matrix</source>
        <translation>混淆矩阵</translation>
    </message>
    <message>
        <source>Click a count to light up its points. Recall is the share of a row that is right, precision that of a column, and the corner is the accuracy.</source>
        <translation>点击一个计数，可在画布上突出显示对应的样本。召回率是一行中预测正确的比例，精确率是一列中预测正确的比例，右下角是准确率。</translation>
    </message>
    <message>
        <source>predicted
{name}</source>
        <translation>预测为
{name}</translation>
    </message>
    <message>
        <source>true {name}</source>
        <translation>实际为 {name}</translation>
    </message>
    <message>
        <source>precision</source>
        <translation>精确率</translation>
    </message>
    <message>
        <source>recall</source>
        <translation>召回率</translation>
    </message>
</context>
<context>
    <name>ContextView</name>
    <message>
        <source>Compare with</source>
        <translation>对照</translation>
    </message>
    <message>
        <source>Probe the same pixel in a run from the table too.</source>
        <translation>同时在训练记录里的另一个模型上考察同一个像素。</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>The class whose logit is watched.</source>
        <translation>观察哪个类别的得分（logit）。</translation>
    </message>
    <message>
        <source>Find a change of sign</source>
        <translation>寻找变号的像素</translation>
    </message>
    <message>
        <source>Pick the pixel whose effect differs most.</source>
        <translation>选出效果差别最大的像素。</translation>
    </message>
    <message>
        <source>The same pixel in several images</source>
        <translation>几张图片中的同一个像素</translation>
    </message>
    <message>
        <source>The marked pixel (row {row}, column {column}) is brightened by {amount}, where black is 0 and white 1, without clipping. Under each image is the change in the logit of “{name}”. Click to mark another.</source>
        <translation>把标出的像素（第 {row} 行，第 {column} 列）调亮 {amount}（黑为 0，白为 1，不截断）。每张图片下方是“{name}”得分的变化量。单击可改选其他像素。</translation>
    </message>
    <message>
        <source>This model is linear: the effect is the same in every image.</source>
        <translation>这个模型是线性的：在每张图片中效果都相同。</translation>
    </message>
    <message>
        <source>The rest of the image decides: the effect even changes sign.</source>
        <translation>效果由图片的其余部分决定，连符号都会变。</translation>
    </message>
    <message>
        <source>The effect depends on the rest of the image.</source>
        <translation>效果取决于图片的其余部分。</translation>
    </message>
    <message>
        <source>With these weights the effect is the same in these images.</source>
        <translation>在当前权重下，这几张图片中的效果相同。</translation>
    </message>
    <message>
        <source>No other run</source>
        <translation>不对照</translation>
    </message>
    <message>
        <source>In colour: {ours}. In grey: {theirs}.</source>
        <translation>彩色数字：{ours}。灰色数字：{theirs}。</translation>
    </message>
</context>
<context>
    <name>CurveTool</name>
    <message>
        <source>Draw a curve</source>
        <translation>画曲线</translation>
    </message>
</context>
<context>
    <name>DataCard</name>
    <message>
        <source>Data set</source>
        <translation>数据集</translation>
    </message>
    <message>
        <source>Replace the points with a built-in set, or with a table.</source>
        <translation>换成内置数据集，或从表格导入。</translation>
    </message>
    <message>
        <source>New sample</source>
        <translation>重新抽样</translation>
    </message>
    <message>
        <source>Draw another random sample of this data set.</source>
        <translation>从这个数据集再随机抽取一组样本。</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>点数</translation>
    </message>
    <message>
        <source>How many points to generate; those that you drew are kept.</source>
        <translation>生成多少个点；你画的点会保留。</translation>
    </message>
    <message>
        <source>Noise</source>
        <translation>噪声</translation>
    </message>
    <message>
        <source>How far the points scatter; those that you drew are kept.</source>
        <translation>点的分散程度；你画的点会保留。</translation>
    </message>
    <message>
        <source>Test part</source>
        <translation>测试集</translation>
    </message>
    <message>
        <source>The share of points that is held out of training, and drawn hollow.</source>
        <translation>不参与训练的点所占的比例，这些点画成空心。</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>数据</translation>
    </message>
    <message>
        <source>Open a table…</source>
        <translation>打开表格…</translation>
    </message>
    <message>
        <source>Your own points</source>
        <translation>我的数据点</translation>
    </message>
    <message>
        <source>Choose a data set</source>
        <translation>选择数据集</translation>
    </message>
    <message>
        <source>Change the data set</source>
        <translation>修改数据集</translation>
    </message>
    <message>
        <source>Change the test part</source>
        <translation>修改测试集比例</translation>
    </message>
</context>
<context>
    <name>DescentPanel</name>
    <message>
        <source>Contours of the loss</source>
        <translation>损失的等高线</translation>
    </message>
    <message>
        <source>A slice: the other weights stay as they are</source>
        <translation>切片：其他权重保持不变</translation>
    </message>
    <message>
        <source>In standardised units</source>
        <translation>标准化后的单位</translation>
    </message>
    <message>
        <source>Each class has its own line, aimed at +1 for it and −1 for the rest; this is “{name}”, and the loss adds up all.</source>
        <translation>每一类各有一条直线，目标是本类为 +1、其余为 −1；这里显示的是“{name}”，损失是各类之和。</translation>
    </message>
    <message>
        <source>The targets are +1 and −1, so a point far on its own side costs as much as a wrong one, and drags the line.</source>
        <translation>目标值是 +1 和 −1，所以远在自己一侧的点也和分错的点一样产生损失，会把直线拉偏。</translation>
    </message>
    <message>
        <source>Choose the optimiser “Descent” to watch it walk down.</source>
        <translation>把优化方法选为“梯度下降”，就能看到它一步步走下去。</translation>
    </message>
    <message>
        <source>descent</source>
        <translation>下降路径</translation>
    </message>
    <message>
        <source>lowest</source>
        <translation>最低点</translation>
    </message>
    <message>
        <source>now</source>
        <translation>当前</translation>
    </message>
</context>
<context>
    <name>Diagram</name>
    <message>
        <source>Click to see the next units of this layer.</source>
        <translation>单击查看这一层后面的单元。</translation>
    </message>
</context>
<context>
    <name>DistortionView</name>
    <message>
        <source>Shift</source>
        <translation>平移</translation>
    </message>
    <message>
        <source>Move every test image to the right.</source>
        <translation>把每张测试图片向右平移。</translation>
    </message>
    <message>
        <source>Noise</source>
        <translation>噪声</translation>
    </message>
    <message>
        <source>Add random noise to every pixel.</source>
        <translation>给每个像素加上随机噪声。</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>幅度</translation>
    </message>
    <message>
        <source>How much to change the test images.</source>
        <translation>测试图片改动的幅度。</translation>
    </message>
    <message>
        <source>Some of the changed test images</source>
        <translation>部分改动后的测试图片</translation>
    </message>
    <message>
        <source>Test accuracy on changed images</source>
        <translation>改动图片后的测试准确率</translation>
    </message>
    <message>
        <source>Shuffle the pixels, and train again</source>
        <translation>打乱像素，重新训练</translation>
    </message>
    <message>
        <source>shift, in pixels</source>
        <translation>平移的像素数</translation>
    </message>
    <message>
        <source>noise, in % of white</source>
        <translation>噪声（占白色亮度的百分比）</translation>
    </message>
    <message>
        <source>Train first. The model never sees these changed images in training.</source>
        <translation>请先训练。模型在训练时不会见到这些改动过的图片。</translation>
    </message>
    <message>
        <source>Testing…</source>
        <translation>正在测试……</translation>
    </message>
    <message>
        <source>Unchanged, {before} of the test images are right.</source>
        <translation>不作改动时，测试准确率为 {before}。</translation>
    </message>
    <message>
        <source>Shifted by {step:pixel|pixels}, {after} are right, against {before}.</source>
        <translation>平移 {step} 个像素后，准确率为 {after}，原来是 {before}。</translation>
    </message>
    <message>
        <source>With noise of {noise}% of white, {after} are right, against {before}.</source>
        <translation>加上白色亮度 {noise}% 的噪声后，准确率为 {after}，原来是 {before}。</translation>
    </message>
</context>
<context>
    <name>DualPanel</name>
    <message>
        <source>This step</source>
        <translation>这一步</translation>
    </message>
    <message>
        <source>A point&apos;s α is η times the updates that it caused. On the canvas, a larger point has a larger α.</source>
        <translation>一个点的 α 等于 η 乘以它引起的更新次数。画布上的点越大，α 越大。</translation>
    </message>
    <message>
        <source>α and the Gram matrix</source>
        <translation>α 与 Gram 矩阵</translation>
    </message>
    <message>
        <source>Gram matrix</source>
        <translation>Gram 矩阵</translation>
    </message>
    <message>
        <source>The dual form is shown for two classes.</source>
        <translation>只有两个类别时才显示对偶形式。</translation>
    </message>
    <message>
        <source>α is kept for a run from zero, with one η and points that stay put. Press Reset to see it again.</source>
        <translation>只有从零开始、η 不变且点不动的训练才记录 α。按“重置”可重新显示。</translation>
    </message>
    <message>
        <source>point {number}</source>
        <translation>点 {number}</translation>
    </message>
</context>
<context>
    <name>Editor</name>
    <message>
        <source>Your own scenes</source>
        <translation>我的场景</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>课名</translation>
    </message>
    <message>
        <source>Scene</source>
        <translation>场景</translation>
    </message>
    <message>
        <source>Scenes</source>
        <translation>场景</translation>
    </message>
    <message>
        <source>Double-click one to go there.</source>
        <translation>双击一个场景即可转到那里。</translation>
    </message>
    <message>
        <source>Hide it until an action shows it.</source>
        <translation>先隐藏，由某个动作揭晓。</translation>
    </message>
    <message>
        <source>Add what the window shows</source>
        <translation>添加窗口当前的状态</translation>
    </message>
    <message>
        <source>Make a scene of the present data, model, step and panel.</source>
        <translation>用当前的数据、模型、步数和面板创建一个场景。</translation>
    </message>
    <message>
        <source>Add a page</source>
        <translation>添加页面</translation>
    </message>
    <message>
        <source>Add a title, a definition, a theorem or the like after this scene.</source>
        <translation>在这个场景之后添加标题页、定义、定理等。</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Take back the last change to the scenes.</source>
        <translation>撤销对场景的上一次修改。</translation>
    </message>
    <message>
        <source>Go to this scene</source>
        <translation>转到此场景</translation>
    </message>
    <message>
        <source>Show it in the window.</source>
        <translation>在窗口中显示它。</translation>
    </message>
    <message>
        <source>Start it from what the window shows</source>
        <translation>以窗口当前的状态为起点</translation>
    </message>
    <message>
        <source>Replace this scene&apos;s state, and keep its words and actions.</source>
        <translation>替换这个场景的状态，保留它的文字和动作。</translation>
    </message>
    <message>
        <source>Actions and captions</source>
        <translation>动作与说明</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>页面</translation>
    </message>
    <message>
        <source>What the scene states, as a slide would.</source>
        <translation>这个场景像幻灯片一样陈述的内容。</translation>
    </message>
    <message>
        <source>Speaker notes</source>
        <translation>演讲者备注</translation>
    </message>
    <message>
        <source>What to say, for your eyes only.</source>
        <translation>要讲的话，只有你自己看得到。</translation>
    </message>
    <message>
        <source>The scene&apos;s title</source>
        <translation>场景标题</translation>
    </message>
    <message>
        <source>Kept back at its start</source>
        <translation>开始时隐藏</translation>
    </message>
    <message>
        <source>What each Page Down does, and the caption then</source>
        <translation>每次 Page Down 的动作及随后的讲解文字</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>The scenes are saved with the project.</source>
        <translation>场景随项目一起保存。</translation>
    </message>
    <message>
        <source>The lesson&apos;s title</source>
        <translation>本课标题</translation>
    </message>
</context>
<context>
    <name>EpochsView</name>
    <message>
        <source>Epochs</source>
        <translation>各轮结果</translation>
    </message>
    <message>
        <source>Epoch</source>
        <translation>轮</translation>
    </message>
    <message>
        <source>Updates</source>
        <translation>更新次数</translation>
    </message>
    <message>
        <source>{epoch} (best)</source>
        <translation>{epoch}（最优）</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>用时（秒）</translation>
    </message>
</context>
<context>
    <name>EraseTool</name>
    <message>
        <source>Erase</source>
        <translation>擦除</translation>
    </message>
</context>
<context>
    <name>ErrorPlot</name>
    <message>
        <source>Training and validation error</source>
        <translation>训练误差与验证误差</translation>
    </message>
    <message>
        <source>The curve will appear here.</source>
        <translation>曲线将显示在这里。</translation>
    </message>
    <message>
        <source>Mean squared error</source>
        <translation>均方误差</translation>
    </message>
    <message>
        <source>Error rate</source>
        <translation>错误率</translation>
    </message>
    <message>
        <source>(logarithmic)</source>
        <translation>（对数坐标）</translation>
    </message>
    <message>
        <source>training</source>
        <translation>训练误差</translation>
    </message>
    <message>
        <source>validation</source>
        <translation>验证误差</translation>
    </message>
</context>
<context>
    <name>EvaluatePanel</name>
    <message>
        <source>Threshold</source>
        <translation>阈值</translation>
    </message>
    <message>
        <source>The probability, or for a hard model the score, from which a row is +1.</source>
        <translation>概率（硬分类模型则为得分）达到该值时，样本判为 +1。</translation>
    </message>
    <message>
        <source>Usual threshold</source>
        <translation>默认阈值</translation>
    </message>
    <message>
        <source>Put the threshold back where the model has it.</source>
        <translation>把阈值恢复为模型的默认值。</translation>
    </message>
    <message>
        <source>New split</source>
        <translation>重新划分</translation>
    </message>
    <message>
        <source>Hold out other rows, drawn at random, and train again.</source>
        <translation>随机另取一批样本作为测试集，并重新训练。</translation>
    </message>
    <message>
        <source>Test file…</source>
        <translation>测试文件…</translation>
    </message>
    <message>
        <source>Use a second table with the same columns as the test part.</source>
        <translation>用另一张列相同的表格作为测试集。</translation>
    </message>
    <message>
        <source>Cross-validate</source>
        <translation>交叉验证</translation>
    </message>
    <message>
        <source>Train once without each fold, and test on that fold.</source>
        <translation>每次留出一折，用其余样本训练，再在这一折上检验。</translation>
    </message>
    <message>
        <source>{true}, predicted {name}</source>
        <translation>实际为 {true}，预测为 {name}</translation>
    </message>
    <message>
        <source>Confusion matrix</source>
        <translation>混淆矩阵</translation>
    </message>
    <message>
        <source>Rows are true classes, and columns predicted ones.</source>
        <translation>行是实际类别，列是预测类别。</translation>
    </message>
    <message>
        <source>ROC curve</source>
        <translation>ROC 曲线</translation>
    </message>
    <message>
        <source>The model has not been trained yet.</source>
        <translation>模型还没有训练。</translation>
    </message>
    <message>
        <source>R² is 1 for a perfect fit, and 0 for always answering the mean.</source>
        <translation>完全拟合时 R² 为 1；总是用均值作预测时 R² 为 0。</translation>
    </message>
    <message>
        <source>The folds&apos; squared errors have a standard deviation of {spread}.</source>
        <translation>各折均方误差的标准差为 {spread}。</translation>
    </message>
    <message>
        <source>No rows are held out. Press New split, or choose a test file.</source>
        <translation>还没有测试集。请点击“重新划分”，或选择一个测试文件。</translation>
    </message>
    <message>
        <source>{right} of {count} rows are right; {usual} at the usual threshold.</source>
        <translation>{count} 个样本中有 {right} 个预测正确；默认阈值下为 {usual} 个。</translation>
    </message>
    <message>
        <source>{right} of {count} rows are right.</source>
        <translation>{count} 个样本中有 {right} 个预测正确。</translation>
    </message>
    <message>
        <source>Standard deviation over the folds: {spread}.</source>
        <translation>各折的标准差为 {spread}。</translation>
    </message>
    <message>
        <source>Choose the test file</source>
        <translation>选择测试文件</translation>
    </message>
</context>
<context>
    <name>ExperimentResults</name>
    <message>
        <source>Seeds: {count}</source>
        <translation>种子数：{count}</translation>
    </message>
    <message>
        <source>{done} of {total} runs</source>
        <translation>已完成 {done} / {total} 次</translation>
    </message>
    <message>
        <source>Experiment</source>
        <translation>实验</translation>
    </message>
</context>
<context>
    <name>ExperimentsSession</name>
    <message>
        <source>Change the experiment</source>
        <translation>修改实验</translation>
    </message>
    <message>
        <source>Run the experiment</source>
        <translation>运行实验</translation>
    </message>
</context>
<context>
    <name>ExperimentsWorkspace</name>
    <message>
        <source>Run the experiment, or stop it.</source>
        <translation>运行或停止实验。</translation>
    </message>
    <message>
        <source>Export as CSV…</source>
        <translation>导出为 CSV…</translation>
    </message>
    <message>
        <source>Save every run for a spreadsheet.</source>
        <translation>保存每次训练的结果，供电子表格使用。</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>{done} of {total} runs</source>
        <translation>已完成 {done} / {total} 次</translation>
    </message>
    <message>
        <source>Open a run</source>
        <translation>打开一次训练</translation>
    </message>
    <message>
        <source>Export the runs</source>
        <translation>导出实验结果</translation>
    </message>
    <message>
        <source>runs</source>
        <translation>实验结果</translation>
    </message>
</context>
<context>
    <name>ExportMenu</name>
    <message>
        <source>&amp;Export</source>
        <translation>导出(&amp;E)</translation>
    </message>
    <message>
        <source>Pixels, sharp on any slide.</source>
        <translation>位图，在任何幻灯片上都清晰。</translation>
    </message>
    <message>
        <source>Lines and text that a drawing program can edit.</source>
        <translation>矢量的线条和文字，可用绘图软件编辑。</translation>
    </message>
    <message>
        <source>Lines and text with their fonts, for LaTeX and for print.</source>
        <translation>矢量的线条和文字，内嵌字体，适合 LaTeX 和打印。</translation>
    </message>
    <message>
        <source>Copy picture</source>
        <translation>复制图片</translation>
    </message>
    <message>
        <source>To paste into a slide.</source>
        <translation>以便粘贴到幻灯片里。</translation>
    </message>
    <message>
        <source>Save as {kind}…</source>
        <translation>另存为 {kind}…</translation>
    </message>
    <message>
        <source>The table as it is shown, for a spreadsheet.</source>
        <translation>按当前显示的内容保存表格，供电子表格使用。</translation>
    </message>
    <message>
        <source>Run as animated GIF…</source>
        <translation>训练过程（GIF 动画）…</translation>
    </message>
    <message>
        <source>The canvas from the start of this run to as far as it has come.</source>
        <translation>从本次训练开始到当前进度的画布。</translation>
    </message>
    <message>
        <source>Points as CSV…</source>
        <translation>数据点（CSV）…</translation>
    </message>
    <message>
        <source>For a spreadsheet. The file opens here again unchanged.</source>
        <translation>供电子表格使用，也可以在这里原样打开。</translation>
    </message>
    <message>
        <source>Metrics as CSV…</source>
        <translation>指标（CSV）…</translation>
    </message>
    <message>
        <source>The numbers behind the curves, for a spreadsheet.</source>
        <translation>曲线背后的数值，供电子表格使用。</translation>
    </message>
    <message>
        <source>Model as NumPy script…</source>
        <translation>模型（NumPy 脚本）…</translation>
    </message>
    <message>
        <source>A short program that predicts as this model does now.</source>
        <translation>一段短程序，预测结果与当前模型相同。</translation>
    </message>
    <message>
        <source>Model as PyTorch script…</source>
        <translation>模型（PyTorch 脚本）…</translation>
    </message>
    <message>
        <source>A program that trains this model from scratch.</source>
        <translation>从零训练这个模型的程序。</translation>
    </message>
    <message>
        <source>Runs as CSV…</source>
        <translation>实验结果（CSV）…</translation>
    </message>
    <message>
        <source>Each epoch of this run and the ticked ones, for a spreadsheet.</source>
        <translation>这次训练和已勾选的各次训练的每一轮结果，可用电子表格打开。</translation>
    </message>
    <message>
        <source>Save every run for a spreadsheet.</source>
        <translation>保存每次训练的结果，供电子表格使用。</translation>
    </message>
</context>
<context>
    <name>Exporter</name>
    <message>
        <source>run</source>
        <translation>训练过程</translation>
    </message>
    <message>
        <source>points</source>
        <translation>点数</translation>
    </message>
    <message>
        <source>metrics</source>
        <translation>指标</translation>
    </message>
    <message>
        <source>epochs</source>
        <translation>轮数</translation>
    </message>
    <message>
        <source>runs</source>
        <translation>实验结果</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
</context>
<context>
    <name>FeaturesBox</name>
    <message>
        <source>Across</source>
        <translation>横轴</translation>
    </message>
    <message>
        <source>The column along the horizontal axis.</source>
        <translation>横轴所表示的列。</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>纵轴</translation>
    </message>
    <message>
        <source>The column along the vertical axis.</source>
        <translation>纵轴所表示的列。</translation>
    </message>
    <message>
        <source>Use only what is shown</source>
        <translation>只用显示的列</translation>
    </message>
    <message>
        <source>Give the model the columns on the axes alone, instead of every chosen one.</source>
        <translation>只把坐标轴上的列交给模型，而不是所有选中的列。</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>列</translation>
    </message>
    <message>
        <source>The columns that the model is given.</source>
        <translation>交给模型的列。</translation>
    </message>
    <message>
        <source>Choose the model&apos;s inputs, or make new ones from the columns.</source>
        <translation>选择模型的输入，或用现有的列构造新特征。</translation>
    </message>
    <message>
        <source>Features: {names}</source>
        <translation>特征：{names}</translation>
    </message>
    <message>
        <source>Features: {count}, of degree {degree}</source>
        <translation>特征：{count} 个（{degree} 次）</translation>
    </message>
    <message>
        <source>Give the model {name} as an input.</source>
        <translation>把“{name}”作为模型的输入。</translation>
    </message>
    <message>
        <source>c for {name}</source>
        <translation>{name} 中的 c</translation>
    </message>
    <message>
        <source>Type c here, or drag its handle on the canvas.</source>
        <translation>在这里输入 c，或在画布上拖动它的手柄。</translation>
    </message>
    <message>
        <source>Change an axis</source>
        <translation>更换坐标轴</translation>
    </message>
    <message>
        <source>Change the features</source>
        <translation>修改特征</translation>
    </message>
    <message>
        <source>Change the degree</source>
        <translation>更改多项式次数</translation>
    </message>
</context>
<context>
    <name>FeaturesPanel</name>
    <message>
        <source>Across</source>
        <translation>横轴</translation>
    </message>
    <message>
        <source>The feature along the horizontal axis.</source>
        <translation>横轴所表示的特征。</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>纵轴</translation>
    </message>
    <message>
        <source>The feature along the vertical axis.</source>
        <translation>纵轴所表示的特征。</translation>
    </message>
    <message>
        <source>Feature space</source>
        <translation>特征空间</translation>
    </message>
    <message>
        <source>Among the model&apos;s own features, its boundary is one straight line.</source>
        <translation>在模型自己的特征空间里，边界就是一条直线。</translation>
    </message>
    <message>
        <source>This is what the model is given.</source>
        <translation>这就是模型得到的输入。</translation>
    </message>
    <message>
        <source>the rest, weighted</source>
        <translation>其余特征的加权和</translation>
    </message>
    <message>
        <source>A slice: the other features are at their means</source>
        <translation>切片：其他特征取各自的均值</translation>
    </message>
</context>
<context>
    <name>FileCommands</name>
    <message>
        <source>Unsaved work</source>
        <translation>尚未保存</translation>
    </message>
    <message>
        <source>Save your work first?</source>
        <translation>要先保存你的工作吗？</translation>
    </message>
    <message>
        <source>Projects and tables</source>
        <translation>项目和表格</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>所有文件</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Save the project</source>
        <translation>保存项目</translation>
    </message>
    <message>
        <source>The file may have been changed from another window. Replace it anyway?</source>
        <translation>这个文件可能已被另一个窗口修改。仍要覆盖它吗？</translation>
    </message>
    <message>
        <source>untitled</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>Export the scenes</source>
        <translation>导出场景</translation>
    </message>
    <message>
        <source>Projects</source>
        <translation>项目</translation>
    </message>
</context>
<context>
    <name>FoldsRow</name>
    <message>
        <source>Folds</source>
        <translation>折数</translation>
    </message>
    <message>
        <source>The training rows are cut into this many parts, and each is held out in turn.</source>
        <translation>把训练样本分成这么多份，轮流留出一份用于验证。</translation>
    </message>
</context>
<context>
    <name>GradientPlot</name>
    <message>
        <source>The gradient&apos;s size in each layer</source>
        <translation>各层梯度的大小</translation>
    </message>
    <message>
        <source>Start a network of six hidden layers with this activation.</source>
        <translation>新建一个有六个隐藏层、使用这种激活函数的网络。</translation>
    </message>
    <message>
        <source>Six layers</source>
        <translation>六个隐藏层</translation>
    </message>
    <message>
        <source>layer {number}</source>
        <translation>第 {number} 层</translation>
    </message>
    <message>
        <source>output</source>
        <translation>输出层</translation>
    </message>
    <message>
        <source>epochs (running mean)</source>
        <translation>轮数（滑动平均）</translation>
    </message>
    <message>
        <source>No gradient reaches the first layer, so it cannot learn.</source>
        <translation>梯度传不到第一层，所以这一层无法学习。</translation>
    </message>
    <message>
        <source>The first layer&apos;s gradient is {ratio} times the output layer&apos;s.</source>
        <translation>第一层的梯度是输出层的 {ratio} 倍。</translation>
    </message>
    <message>
        <source>Change the network</source>
        <translation>修改网络</translation>
    </message>
</context>
<context>
    <name>HandIn</name>
    <message>
        <source>Homework: {name}</source>
        <translation>作业：{name}</translation>
    </message>
    <message>
        <source>Student number</source>
        <translation>学号</translation>
    </message>
    <message>
        <source>Perceptron Lab</source>
        <translation>感知机实验室</translation>
    </message>
    <message>
        <source>Result {place}: {title}</source>
        <translation>结果 {place}：{title}</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>问答</translation>
    </message>
    <message>
        <source>No answer.</source>
        <translation>未作答。</translation>
    </message>
</context>
<context>
    <name>HandInDialog</name>
    <message>
        <source>Name</source>
        <translation>姓名</translation>
    </message>
    <message>
        <source>Report and hand-in</source>
        <translation>报告与交作业</translation>
    </message>
    <message>
        <source>Your name, as it stands on the class list.</source>
        <translation>你的姓名，请与名单上的一致。</translation>
    </message>
    <message>
        <source>Your student number, by which your marks find you.</source>
        <translation>你的学号，成绩按学号登记。</translation>
    </message>
    <message>
        <source>Student number</source>
        <translation>学号</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>The plots, tables and runs that you added.</source>
        <translation>你加入报告的图、表和训练结果。</translation>
    </message>
    <message>
        <source>Written answers</source>
        <translation>文字回答</translation>
    </message>
    <message>
        <source>Questions that you answer in words.</source>
        <translation>需要用文字回答的问题。</translation>
    </message>
    <message>
        <source>Add a question</source>
        <translation>添加问题</translation>
    </message>
    <message>
        <source>Write a question and its answer.</source>
        <translation>写下一个问题和你的回答。</translation>
    </message>
    <message>
        <source>Sheets to hand in</source>
        <translation>要提交的习题单</translation>
    </message>
    <message>
        <source>Untick a sheet to leave its steps out of the PDF. They stay in your project.</source>
        <translation>取消勾选后，该习题单的步骤不会写入 PDF，但仍保留在项目中。</translation>
    </message>
    <message>
        <source>Sheet {code}: {begun} of {count:question|questions} begun</source>
        <translation>习题单 {code}：共 {count} 题，已开始 {begun} 题</translation>
    </message>
    <message>
        <source>Choose the sheets to hand in</source>
        <translation>选择要提交的习题单</translation>
    </message>
    <message>
        <source>The PDF holds your steps for {codes}, and whatever stands below.</source>
        <translation>PDF 将包含你在 {codes} 中写的步骤，以及下面的内容。</translation>
    </message>
    <message>
        <source>The PDF holds your steps for {codes}, and whatever stands below. You have not begun {count:question|questions}.</source>
        <translation>PDF 将包含你在 {codes} 中写的步骤，以及下面的内容。你还有 {count} 道题没有做。</translation>
    </message>
    <message>
        <source>The PDF holds your results with their comments, and your answers.</source>
        <translation>PDF 将包含各项结果及其说明，以及你的文字回答。</translation>
    </message>
    <message>
        <source>While the report is empty, the PDF shows the run that is open.</source>
        <translation>报告为空时，PDF 中给出当前的训练结果。</translation>
    </message>
    <message>
        <source>Type your name</source>
        <translation>填写姓名</translation>
    </message>
    <message>
        <source>Save PDF…</source>
        <translation>保存 PDF…</translation>
    </message>
    <message>
        <source>Make the PDF to hand in.</source>
        <translation>生成要提交的 PDF。</translation>
    </message>
    <message>
        <source>homework-{name}</source>
        <translation>作业-{name}</translation>
    </message>
</context>
<context>
    <name>HiddenPanel</name>
    <message>
        <source>Layer</source>
        <translation>层</translation>
    </message>
    <message>
        <source>The hidden layer whose view is shown.</source>
        <translation>显示哪个隐藏层的视角。</translation>
    </message>
    <message>
        <source>Across</source>
        <translation>横轴</translation>
    </message>
    <message>
        <source>The unit along the horizontal axis.</source>
        <translation>横轴所表示的单元。</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>纵轴</translation>
    </message>
    <message>
        <source>The unit along the vertical axis.</source>
        <translation>纵轴所表示的单元。</translation>
    </message>
    <message>
        <source>Hidden space</source>
        <translation>隐藏空间</translation>
    </message>
    <message>
        <source>Bend</source>
        <translation>变换</translation>
    </message>
    <message>
        <source>Move from the input space through each layer.</source>
        <translation>从输入空间出发，逐层观察变换。</translation>
    </message>
    <message>
        <source>There is no hidden layer. Add one on the Network tab.</source>
        <translation>没有隐藏层。请在“网络”面板中添加。</translation>
    </message>
    <message>
        <source>Layer {number}</source>
        <translation>第 {number} 层</translation>
    </message>
    <message>
        <source>Across: unit {unit}</source>
        <translation>横轴：单元 {unit}</translation>
    </message>
    <message>
        <source>Up: unit {unit}</source>
        <translation>纵轴：单元 {unit}</translation>
    </message>
    <message>
        <source>All units</source>
        <translation>全部单元</translation>
    </message>
    <message>
        <source>standardised</source>
        <translation>已标准化</translation>
    </message>
    <message>
        <source>All units, projected onto a plane</source>
        <translation>全部单元，投影到平面上</translation>
    </message>
    <message>
        <source>A sample of {count} points</source>
        <translation>抽样显示 {count} 个点</translation>
    </message>
    <message>
        <source>At the slider&apos;s end, the output&apos;s boundary is straight.</source>
        <translation>滑块拖到最右端时，输出层的决策边界是直线。</translation>
    </message>
    <message>
        <source>The input space</source>
        <translation>输入空间</translation>
    </message>
    <message>
        <source>Layer {number} stretches</source>
        <translation>第 {number} 层的线性变换</translation>
    </message>
    <message>
        <source>Layer {number} bends</source>
        <translation>第 {number} 层的非线性变换</translation>
    </message>
    <message>
        <source>The grey lines are a square grid on the canvas, bent by the layer.</source>
        <translation>灰线是画布上的方格，被这一层弯曲了。</translation>
    </message>
</context>
<context>
    <name>HomeworkCommands</name>
    <message>
        <source>&amp;Practise by hand</source>
        <translation>手算练习(&amp;P)</translation>
    </message>
    <message>
        <source>Work the perceptron on these points yourself, and have each step checked.</source>
        <translation>在这些点上亲手计算感知机，每一步都会得到批改。</translation>
    </message>
    <message>
        <source>Practise &amp;more questions…</source>
        <translation>练习更多题型(&amp;M)…</translation>
    </message>
    <message>
        <source>The bound, gradient steps, LDA, backpropagation and XOR, checked as you go.</source>
        <translation>更新次数的上界、梯度下降、LDA、反向传播和异或，边做边检查。</translation>
    </message>
    <message>
        <source>Open your sheet by its &amp;code…</source>
        <translation>按编号打开习题单(&amp;C)…</translation>
    </message>
    <message>
        <source>Work the questions on your homework sheet.</source>
        <translation>做你习题单上的题目。</translation>
    </message>
    <message>
        <source>&amp;Go on with your sheet…</source>
        <translation>继续做习题单(&amp;G)…</translation>
    </message>
    <message>
        <source>Come back to the sheet that you opened last.</source>
        <translation>回到上次打开的习题单。</translation>
    </message>
    <message>
        <source>Set an &amp;assignment…</source>
        <translation>布置作业(&amp;A)…</translation>
    </message>
    <message>
        <source>Give each student on a class list a sheet with questions of their own.</source>
        <translation>按名单给每名学生生成一份数据各不相同的习题单。</translation>
    </message>
    <message>
        <source>Mar&amp;k an assignment…</source>
        <translation>批改作业(&amp;K)…</translation>
    </message>
    <message>
        <source>Turn a folder or a zip of hand-ins into a spreadsheet of marks.</source>
        <translation>批改文件夹或 zip 文件中的作业，生成成绩表。</translation>
    </message>
    <message>
        <source>Make &amp;sheets without names…</source>
        <translation>生成不记名习题单(&amp;S)…</translation>
    </message>
    <message>
        <source>Print a different perceptron problem for each student, and an answer key.</source>
        <translation>为每名学生打印一道不同的感知机题，并附参考答案。</translation>
    </message>
    <message>
        <source>This run, with its plots and its table</source>
        <translation>本次训练（含图和表）</translation>
    </message>
    <message>
        <source>Keep the whole run or comparison, with its settings, for your report.</source>
        <translation>把整个训练或模型对比连同设置一起加入报告。</translation>
    </message>
    <message>
        <source>Your &amp;report…</source>
        <translation>我的报告(&amp;R)…</translation>
    </message>
    <message>
        <source>Comment on the results that you added, and put them in order.</source>
        <translation>为加入的结果写说明，并调整顺序。</translation>
    </message>
    <message>
        <source>Put your name, your report and your answers in one PDF.</source>
        <translation>把姓名、报告和答案保存为一个 PDF。</translation>
    </message>
    <message>
        <source>&amp;Hand in…</source>
        <translation>交作业(&amp;H)…</translation>
    </message>
    <message>
        <source>Open a problem</source>
        <translation>打开题目</translation>
    </message>
</context>
<context>
    <name>HomeworkDialog</name>
    <message>
        <source>What just happened</source>
        <translation>刚才发生了什么</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Close this window.</source>
        <translation>关闭此窗口。</translation>
    </message>
    <message>
        <source>Take back the last change to your homework.</source>
        <translation>撤销对作业的上一次修改。</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>PDF files</source>
        <translation>PDF 文件</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>所有文件</translation>
    </message>
</context>
<context>
    <name>ImageDataCard</name>
    <message>
        <source>Images</source>
        <translation>图像</translation>
    </message>
    <message>
        <source>Clothes, handwritten digits, or your own pictures.</source>
        <translation>服饰、手写数字，或你自己的图片。</translation>
    </message>
    <message>
        <source>Fetch the full set of images, once.</source>
        <translation>下载完整的数据集，只需下载一次。</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Stop loading these images.</source>
        <translation>停止载入这些图片。</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>数据</translation>
    </message>
    <message>
        <source>Download the full set ({size} MB)</source>
        <translation>下载完整数据集（{size} MB）</translation>
    </message>
    <message>
        <source>Choose a folder…</source>
        <translation>选择文件夹…</translation>
    </message>
    <message>
        <source>{train} training, {validation} validation and {test} test images</source>
        <translation>训练集 {train} 张，验证集 {validation} 张，测试集 {test} 张</translation>
    </message>
    <message>
        <source>{train} training and {test} test images</source>
        <translation>训练 {train} 张，测试 {test} 张</translation>
    </message>
    <message>
        <source>Choose a folder with IDX files, or with one subfolder for each class</source>
        <translation>选择存放 IDX 文件的文件夹，或每个类别一个子文件夹的文件夹</translation>
    </message>
</context>
<context>
    <name>ImageEdits</name>
    <message>
        <source>Change a setting</source>
        <translation>修改设置</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>绘画</translation>
    </message>
    <message>
        <source>Load weights</source>
        <translation>载入权重</translation>
    </message>
    <message>
        <source>Choose images</source>
        <translation>选择图像</translation>
    </message>
</context>
<context>
    <name>ImageResults</name>
    <message>
        <source>{source}: {train} training and {test} test images, in {classes} classes</source>
        <translation>{source}：{train} 张训练图像，{test} 张测试图像，共 {classes} 类</translation>
    </message>
    <message>
        <source>Epochs trained</source>
        <translation>已训练轮数</translation>
    </message>
    <message>
        <source>No epoch has been finished.</source>
        <translation>还没有完成任何一轮。</translation>
    </message>
    <message>
        <source>train</source>
        <translation>训练</translation>
    </message>
    <message>
        <source>test</source>
        <translation>测试</translation>
    </message>
    <message>
        <source>epochs</source>
        <translation>轮数</translation>
    </message>
    <message>
        <source>epoch</source>
        <translation>轮</translation>
    </message>
    <message>
        <source>loss</source>
        <translation>损失</translation>
    </message>
    <message>
        <source>accuracy</source>
        <translation>准确率</translation>
    </message>
    <message>
        <source>test accuracy</source>
        <translation>测试准确率</translation>
    </message>
    <message>
        <source>A row is a class&apos;s test images, and a column what they are taken for.</source>
        <translation>每一行是一个类别的测试图片，每一列是它们被认成的类别。</translation>
    </message>
</context>
<context>
    <name>ImageRunPlots</name>
    <message>
        <source>Loss</source>
        <translation>损失</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>准确率</translation>
    </message>
    <message>
        <source>epochs</source>
        <translation>轮数</translation>
    </message>
    <message>
        <source>epochs (log scale)</source>
        <translation>轮（纵轴为对数刻度）</translation>
    </message>
    <message>
        <source>Updates in each epoch</source>
        <translation>每轮的更新次数</translation>
    </message>
    <message>
        <source>Updates</source>
        <translation>各次更新</translation>
    </message>
    <message>
        <source>train</source>
        <translation>训练</translation>
    </message>
    <message>
        <source>validation</source>
        <translation>验证</translation>
    </message>
    <message>
        <source>test</source>
        <translation>测试</translation>
    </message>
    <message>
        <source>epochs (best: {epoch})</source>
        <translation>轮数（最优：第 {epoch} 轮）</translation>
    </message>
    <message>
        <source>After an epoch, the first figure is the mean over all of its training images, so it can differ from the end of the curve.</source>
        <translation>每轮结束后，第一个数是这一轮全部训练图片上的平均值，因此可能与曲线末端的值不同。</translation>
    </message>
    <message>
        <source>test {value}</source>
        <translation>测试 {value}</translation>
    </message>
</context>
<context>
    <name>ImageSetup</name>
    <message>
        <source>Preset</source>
        <translation>预设</translation>
    </message>
    <message>
        <source>A set of settings to start from.</source>
        <translation>一组现成的设置，可在此基础上修改。</translation>
    </message>
    <message>
        <source>Step by</source>
        <translation>单步单位</translation>
    </message>
    <message>
        <source>How far one step goes.</source>
        <translation>按一次“单步”前进多少。</translation>
    </message>
    <message>
        <source>Save those that were tested last.</source>
        <translation>保存最近一次测试所用的权重。</translation>
    </message>
    <message>
        <source>Epoch</source>
        <translation>轮</translation>
    </message>
    <message>
        <source>Update</source>
        <translation>更新</translation>
    </message>
    <message>
        <source>Batch</source>
        <translation>批</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Save weights</source>
        <translation>保存权重</translation>
    </message>
    <message>
        <source>Load…</source>
        <translation>载入…</translation>
    </message>
    <message>
        <source>Load weights from a safetensors file.</source>
        <translation>从 safetensors 文件载入权重。</translation>
    </message>
    <message>
        <source>Your own perceptron</source>
        <translation>自定义的感知机</translation>
    </message>
    <message>
        <source>Your own settings</source>
        <translation>自定义设置</translation>
    </message>
    <message>
        <source>weights</source>
        <translation>权重</translation>
    </message>
    <message>
        <source>Load weights</source>
        <translation>载入权重</translation>
    </message>
</context>
<context>
    <name>ImagesSession</name>
    <message>
        <source>Reset</source>
        <translation>重置</translation>
    </message>
</context>
<context>
    <name>ImagesWorkspace</name>
    <message>
        <source>Draw something, or bring a photo.</source>
        <translation>画点什么，或打开一张照片。</translation>
    </message>
</context>
<context>
    <name>Importer</name>
    <message>
        <source>Open a table</source>
        <translation>打开表格</translation>
    </message>
    <message>
        <source>Fill the gaps</source>
        <translation>填补缺失值</translation>
    </message>
</context>
<context>
    <name>ItemBox</name>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>The heading of this result in the PDF.</source>
        <translation>这项结果在 PDF 中的标题。</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>说明</translation>
    </message>
    <message>
        <source>It is printed under the result.</source>
        <translation>说明会印在这项结果的下方。</translation>
    </message>
    <message>
        <source>Your comment: what does this show?</source>
        <translation>写下你的说明：从中能看出什么？</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>上移</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>下移</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Table: {rows:row|rows} × {columns:column|columns}</source>
        <translation>表格：{rows} 行 × {columns} 列</translation>
    </message>
</context>
<context>
    <name>Iterations</name>
    <message>
        <source>Table of iterations</source>
        <translation>迭代过程表</translation>
    </message>
    <message>
        <source>point</source>
        <translation>点</translation>
    </message>
</context>
<context>
    <name>JobBar</name>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Stop this work.</source>
        <translation>停止这项计算。</translation>
    </message>
</context>
<context>
    <name>Lab</name>
    <message>
        <source>Two clusters</source>
        <translation>两团点</translation>
    </message>
    <message>
        <source>Narrow margin</source>
        <translation>窄间隔</translation>
    </message>
    <message>
        <source>Overlapping clusters</source>
        <translation>重叠的两团点</translation>
    </message>
    <message>
        <source>AND</source>
        <translation>与（AND）</translation>
    </message>
    <message>
        <source>OR</source>
        <translation>或（OR）</translation>
    </message>
    <message>
        <source>XOR, four points</source>
        <translation>异或：四个点</translation>
    </message>
    <message>
        <source>XOR, clouds</source>
        <translation>异或：四团点</translation>
    </message>
    <message>
        <source>Ring</source>
        <translation>圆环</translation>
    </message>
    <message>
        <source>Moons</source>
        <translation>月牙</translation>
    </message>
    <message>
        <source>Spirals</source>
        <translation>螺旋</translation>
    </message>
    <message>
        <source>Three clusters</source>
        <translation>三团点</translation>
    </message>
    <message>
        <source>Far-away points</source>
        <translation>远处的离群点</translation>
    </message>
    <message>
        <source>Body temperature</source>
        <translation>体温</translation>
    </message>
    <message>
        <source>well</source>
        <translation>健康</translation>
    </message>
    <message>
        <source>at risk</source>
        <translation>有风险</translation>
    </message>
    <message>
        <source>risk</source>
        <translation>风险</translation>
    </message>
    <message>
        <source>Synthetic, not medical data. T is in °C.</source>
        <translation>合成数据，并非医学数据。T 的单位是 °C。</translation>
    </message>
    <message>
        <source>Logarithmic border</source>
        <translation>对数边界</translation>
    </message>
    <message>
        <source>Regression: a line</source>
        <translation>回归：直线</translation>
    </message>
    <message>
        <source>Regression: a wave</source>
        <translation>回归：波浪</translation>
    </message>
    <message>
        <source>Regression: overfitting</source>
        <translation>回归：过拟合</translation>
    </message>
    <message>
        <source>sin πx with noise. Raise the degree, under Features.</source>
        <translation>带噪声的 sin πx。可在“特征”中提高多项式次数。</translation>
    </message>
    <message>
        <source>Textbook example</source>
        <translation>课本例题</translation>
    </message>
    <message>
        <source>Li Hang, Statistical Learning Methods, example 2.1.</source>
        <translation>李航《统计学习方法》例 2.1。</translation>
    </message>
    <message>
        <source>Fisher&apos;s iris</source>
        <translation>Fisher 鸢尾花</translation>
    </message>
    <message>
        <source>setosa</source>
        <translation>山鸢尾</translation>
    </message>
    <message>
        <source>versicolor</source>
        <translation>变色鸢尾</translation>
    </message>
    <message>
        <source>virginica</source>
        <translation>维吉尼亚鸢尾</translation>
    </message>
    <message>
        <source>sepal length</source>
        <translation>花萼长度</translation>
    </message>
    <message>
        <source>sepal width</source>
        <translation>花萼宽度</translation>
    </message>
    <message>
        <source>petal length</source>
        <translation>花瓣长度</translation>
    </message>
    <message>
        <source>petal width</source>
        <translation>花瓣宽度</translation>
    </message>
    <message>
        <source>species</source>
        <translation>品种</translation>
    </message>
    <message>
        <source>Measured in cm by Edgar Anderson; published by R. A. Fisher (1936).</source>
        <translation>Edgar Anderson 测量（单位：厘米），R. A. Fisher 发表（1936）。</translation>
    </message>
    <message>
        <source>Least squares</source>
        <translation>最小二乘法</translation>
    </message>
    <message>
        <source>squared error</source>
        <translation>平方误差</translation>
    </message>
    <message>
        <source>Linear discriminant (LDA)</source>
        <translation>线性判别分析（LDA）</translation>
    </message>
    <message>
        <source>no loss</source>
        <translation>无损失函数</translation>
    </message>
    <message>
        <source>Logistic regression</source>
        <translation>逻辑斯谛回归</translation>
    </message>
    <message>
        <source>cross-entropy</source>
        <translation>交叉熵</translation>
    </message>
    <message>
        <source>Gaussian discriminant (GDA)</source>
        <translation>高斯判别分析（GDA）</translation>
    </message>
    <message>
        <source>Exact</source>
        <translation>直接求解</translation>
    </message>
    <message>
        <source>Descent</source>
        <translation>梯度下降</translation>
    </message>
    <message>
        <source>Optimiser</source>
        <translation>优化方法</translation>
    </message>
    <message>
        <source>Find the best weights at once, or reach them from 0 by gradient descent.</source>
        <translation>直接求出最优权重，或从 0 出发用梯度下降逼近。</translation>
    </message>
    <message>
        <source>Batch size</source>
        <translation>批量大小</translation>
    </message>
    <message>
        <source>How many points each update looks at: a number, or “all”.</source>
        <translation>每次更新用多少个点：填一个数，或填“all”表示全部。</translation>
    </message>
    <message>
        <source>L2 penalty</source>
        <translation>L2 正则化</translation>
    </message>
    <message>
        <source>λ of ½λΣw², which is added to the mean loss and keeps the weights small. With N training rows, scikit-learn&apos;s Ridge has alpha = Nλ/2 and its LogisticRegression has C = 1/(Nλ). The Coursera exercises&apos; lambda is Nλ/2 for least squares and Nλ for logistic regression.</source>
        <translation>正则项 ½λΣw² 中的 λ。它加在平均损失上，使权重保持较小。设训练样本数为 N，则 scikit-learn 中 Ridge 的 alpha = Nλ/2，LogisticRegression 的 C = 1/(Nλ)；Coursera 习题中的 lambda 在最小二乘中是 Nλ/2，在逻辑回归中是 Nλ。</translation>
    </message>
    <message>
        <source>Shared</source>
        <translation>各类共用</translation>
    </message>
    <message>
        <source>One per class</source>
        <translation>每类一个</translation>
    </message>
    <message>
        <source>Covariance</source>
        <translation>协方差</translation>
    </message>
    <message>
        <source>One shape for all classes gives a straight boundary; one each gives a curved one.</source>
        <translation>各类共用一个协方差，边界是直线；每类一个，边界是曲线。</translation>
    </message>
    <message>
        <source>Multilayer perceptron</source>
        <translation>多层感知机</translation>
    </message>
    <message>
        <source>Step function</source>
        <translation>阶跃函数</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Layer sizes</source>
        <translation>各层单元数</translation>
    </message>
    <message>
        <source>The number of units in each hidden layer, such as 4, 2; 0 for none.</source>
        <translation>各隐藏层的单元数，如 4, 2；填 0 表示没有隐藏层。</translation>
    </message>
    <message>
        <source>Activation</source>
        <translation>激活函数</translation>
    </message>
    <message>
        <source>σ: the function after each hidden unit, without which the network is linear.</source>
        <translation>σ：每个隐藏单元之后的函数，没有它，网络就是线性的。</translation>
    </message>
    <message>
        <source>How many points each update looks at.</source>
        <translation>每次更新用多少个点。</translation>
    </message>
    <message>
        <source>Momentum</source>
        <translation>动量法</translation>
    </message>
    <message>
        <source>How a gradient is turned into a change of the weights.</source>
        <translation>如何由梯度得到权重的改变量。</translation>
    </message>
    <message>
        <source>Small</source>
        <translation>很小</translation>
    </message>
    <message>
        <source>Large</source>
        <translation>很大</translation>
    </message>
    <message>
        <source>All equal</source>
        <translation>全部相等</translation>
    </message>
    <message>
        <source>All zero</source>
        <translation>全为零</translation>
    </message>
    <message>
        <source>Start weights</source>
        <translation>初始权重</translation>
    </message>
    <message>
        <source>Glorot and He suit the size of each layer; small is N(0, 0.01²), large is N(0, 5²) and equal is 0.5.</source>
        <translation>Glorot 和 He 按各层的大小取值；“很小”是 N(0, 0.01²)，“很大”是 N(0, 5²)，“全部相等”是 0.5。</translation>
    </message>
    <message>
        <source>L1 penalty</source>
        <translation>L1 正则化</translation>
    </message>
    <message>
        <source>λ of λΣ|w|, which drives unneeded weights to 0.</source>
        <translation>λΣ|w| 中的 λ，把用不着的权重压到 0。</translation>
    </message>
    <message>
        <source>λ of ½λΣw², which keeps the weights small and the boundary smooth.</source>
        <translation>½λΣw² 中的 λ，使权重较小、边界平滑。</translation>
    </message>
    <message>
        <source>Validation part</source>
        <translation>验证集比例</translation>
    </message>
    <message>
        <source>The share of the training points, such as 0.2, that is not trained on but used to judge each epoch.</source>
        <translation>从训练样本中留出的比例（如 0.2）。这些样本不参与训练，只用来评估每一轮的结果。</translation>
    </message>
    <message>
        <source>Last epoch</source>
        <translation>最后一轮</translation>
    </message>
    <message>
        <source>Best epoch</source>
        <translation>最优一轮</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>保留的权重</translation>
    </message>
    <message>
        <source>End with the last weights, or with those that had the lowest validation loss.</source>
        <translation>训练结束时采用最后一轮的权重，还是验证损失最低的那一轮的权重。</translation>
    </message>
    <message>
        <source>Perceptron</source>
        <translation>感知机</translation>
    </message>
    <message>
        <source>perceptron loss</source>
        <translation>感知机损失</translation>
    </message>
    <message>
        <source>Row order</source>
        <translation>按行的顺序</translation>
    </message>
    <message>
        <source>First mistake</source>
        <translation>首个误分类点</translation>
    </message>
    <message>
        <source>Shuffled</source>
        <translation>每轮打乱</translation>
    </message>
    <message>
        <source>Any mistake</source>
        <translation>任一误分类点</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>选点顺序</translation>
    </message>
    <message>
        <source>Which point is next: round and round the rows, always the first mistake from the top, a new shuffle each epoch, or a mistake chosen at random.</source>
        <translation>下一个用哪个点：按行循环、总是从头找第一个误分类点、每轮重新打乱，或随机选一个误分类点。</translation>
    </message>
    <message>
        <source>Primal</source>
        <translation>原始形式</translation>
    </message>
    <message>
        <source>Dual</source>
        <translation>对偶形式</translation>
    </message>
    <message>
        <source>Form</source>
        <translation>形式</translation>
    </message>
    <message>
        <source>Write the same updates in terms of w, or of one α for each point.</source>
        <translation>同样的更新，可以用 w 表示，也可以用每个点的 α 表示。</translation>
    </message>
    <message>
        <source>sign(0)</source>
        <translation>sign(0)</translation>
    </message>
    <message>
        <source>The class predicted for a point exactly on the line; training is not affected.</source>
        <translation>恰好落在直线上的点预测为哪一类；不影响训练。</translation>
    </message>
    <message>
        <source>Pocket the best line</source>
        <translation>口袋算法：保留最好的直线</translation>
    </message>
    <message>
        <source>Remember the weights with the fewest mistakes so far, and end with those.</source>
        <translation>记住迄今误分类点最少的权重，并以它作为结果。</translation>
    </message>
    <message>
        <source>Feed points one at a time</source>
        <translation>逐个送入样本点</translation>
    </message>
    <message>
        <source>In the first epoch the points arrive one by one, and the line reacts to each.</source>
        <translation>第一轮中，点一个接一个到来，直线逐一作出反应。</translation>
    </message>
    <message>
        <source>Learning rate</source>
        <translation>学习率</translation>
    </message>
    <message>
        <source>η: how far each update moves the weights.</source>
        <translation>η：每次更新时权重移动的步长。</translation>
    </message>
    <message>
        <source>Epoch limit</source>
        <translation>最多轮数</translation>
    </message>
    <message>
        <source>Training stops after this many passes over the points.</source>
        <translation>把所有点过完这么多遍后，训练就停止。</translation>
    </message>
    <message>
        <source>Standardise inputs</source>
        <translation>标准化输入</translation>
    </message>
    <message>
        <source>Shift and scale each feature to mean 0 and standard deviation 1.</source>
        <translation>平移并缩放每个特征，使均值为 0、标准差为 1。</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>点</translation>
    </message>
    <message>
        <source>points visited</source>
        <translation>已检验的样本数</translation>
    </message>
    <message>
        <source>{count:point|points}/s</source>
        <translation>{count} 个点/秒</translation>
    </message>
    <message>
        <source>visit {count}</source>
        <translation>第 {count} 次检验</translation>
    </message>
    <message>
        <source>Batch</source>
        <translation>批</translation>
    </message>
    <message>
        <source>batches</source>
        <translation>批数</translation>
    </message>
    <message>
        <source>{count:batch|batches}/s</source>
        <translation>{count} 批/秒</translation>
    </message>
    <message>
        <source>batch {count}</source>
        <translation>第 {count} 批</translation>
    </message>
    <message>
        <source>Update</source>
        <translation>更新</translation>
    </message>
    <message>
        <source>updates</source>
        <translation>更新次数</translation>
    </message>
    <message>
        <source>{count:update|updates}/s</source>
        <translation>{count} 次更新/秒</translation>
    </message>
    <message>
        <source>update {count}</source>
        <translation>第 {count} 次更新</translation>
    </message>
    <message>
        <source>Epoch</source>
        <translation>轮</translation>
    </message>
    <message>
        <source>epochs</source>
        <translation>轮数</translation>
    </message>
    <message>
        <source>{count:epoch|epochs}/s</source>
        <translation>{count} 轮/秒</translation>
    </message>
    <message>
        <source>epoch {count}</source>
        <translation>第 {count} 轮</translation>
    </message>
    <message>
        <source>One unit</source>
        <translation>一个单元</translation>
    </message>
    <message>
        <source>Product</source>
        <translation>相乘</translation>
    </message>
    <message>
        <source>Combine by</source>
        <translation>组合方式</translation>
    </message>
    <message>
        <source>One output unit with weights, or the product of the two signs.</source>
        <translation>用一个带权重的输出单元，或把两个符号相乘。</translation>
    </message>
    <message>
        <source>Two lines, by hand</source>
        <translation>手动摆放两条直线</translation>
    </message>
    <message>
        <source>There are no points. Add points of two classes, or choose a data set.</source>
        <translation>还没有点。请添加两类点，或选择一个数据集。</translation>
    </message>
    <message>
        <source>There are no points. Add some to fit, or choose a data set.</source>
        <translation>还没有点。请添加一些点来拟合，或选择一个数据集。</translation>
    </message>
    <message>
        <source>Every point is in class “{name}”, so there is nothing to separate. Add points of a second class.</source>
        <translation>所有点都属于“{name}”类，无从分类。请添加另一类的点。</translation>
    </message>
    <message>
        <source>Every point is a test point. Add training points, or make the test part smaller.</source>
        <translation>所有点都是测试点。请添加训练点，或减小测试集比例。</translation>
    </message>
    <message>
        <source>Class “{name}” has only test points, so it cannot be learnt. Add a training point of that class.</source>
        <translation>“{name}”类只有测试点，无法学习。请添加一个该类的训练点。</translation>
    </message>
    <message>
        <source>Class “{positive}” is +1, and “{negative}” is −1.</source>
        <translation>类别“{positive}”记为 +1，“{negative}”记为 −1。</translation>
    </message>
    <message>
        <source>The model has no input. Choose at least one feature.</source>
        <translation>模型没有输入。请至少选择一个特征。</translation>
    </message>
    <message>
        <source>Left out {count:point|points} for which {feature} is undefined (rows {rows}).</source>
        <translation>已略去 {count} 个使 {feature} 无定义的点（第 {rows} 行）。</translation>
    </message>
    <message>
        <source>Left out {count:point|points} with no value for “{column}” (rows {rows}).</source>
        <translation>有 {count} 个点缺少“{column}”的值，未予使用（第 {rows} 行）。</translation>
    </message>
    <message>
        <source>Only test points have these values of “{column}”, so their effect is not learnt: {values}.</source>
        <translation>“{column}”的这些取值只出现在测试点中，模型学不到它们的影响：{values}。</translation>
    </message>
    <message>
        <source>With the indicators of “{name}” there would be more than {limit} columns; leave it out.</source>
        <translation>加上“{name}”的指示变量后将超过 {limit} 列，请不要选用它。</translation>
    </message>
    <message>
        <source>{cause} Too few are left to learn from: remove that feature, or move the points.</source>
        <translation>{cause}剩下的点太少，无法学习：请去掉该特征，或移动这些点。</translation>
    </message>
    <message>
        <source>A data set holds at most {limit} points. Erase some first.</source>
        <translation>一个数据集最多容纳 {limit} 个点。请先删除一些。</translation>
    </message>
    <message>
        <source>That value is too large. Use numbers between -{limit} and {limit}.</source>
        <translation>数值太大。请使用 -{limit} 到 {limit} 之间的数。</translation>
    </message>
    <message>
        <source>At most {limit} classes can be drawn. Remove one first.</source>
        <translation>最多只能画 {limit} 个类别。请先删除一个。</translation>
    </message>
    <message>
        <source>A class needs a name, so it keeps its old one.</source>
        <translation>类别名不能为空，已保留原名。</translation>
    </message>
    <message>
        <source>Another class is already called “{name}”. Choose a different name.</source>
        <translation>已有一个类别叫“{name}”。请换一个名称。</translation>
    </message>
    <message>
        <source>“{text}” is not a number. Type one such as 2 or -0.5.</source>
        <translation>“{text}”不是数。请输入 2 或 -0.5 这样的数。</translation>
    </message>
    <message>
        <source>{setting} must be a number from {low} to {high}, not “{text}”.</source>
        <translation>“{setting}”应为 {low} 到 {high} 之间的数，不能是“{text}”。</translation>
    </message>
    <message>
        <source>{setting} must be a whole number from {low} to {high}, not “{text}”.</source>
        <translation>“{setting}”应为 {low} 到 {high} 之间的整数，不能是“{text}”。</translation>
    </message>
    <message>
        <source>{setting} must be one of {choices}, not “{text}”.</source>
        <translation>“{setting}”应为 {choices} 之一，不能是“{text}”。</translation>
    </message>
    <message>
        <source>{setting} must be up to {layers} sizes from 1 to {units}, such as 4, 2 (or 0 for none), not “{text}”.</source>
        <translation>“{setting}”最多填 {layers} 个 1 到 {units} 之间的整数，如 4, 2（填 0 表示没有隐藏层），不能是“{text}”。</translation>
    </message>
    <message>
        <source>“{name}” could not be read ({reason}). Check its name and folder.</source>
        <translation>无法读取“{name}”（{reason}）。请检查文件名和所在文件夹。</translation>
    </message>
    <message>
        <source>“{name}” could not be saved ({reason}), and nothing was lost. Save it in another folder.</source>
        <translation>无法保存“{name}”（{reason}），但内容没有丢失。请保存到其他文件夹。</translation>
    </message>
    <message>
        <source>“{name}” is read-only, or not a file. Save under another name.</source>
        <translation>“{name}”是只读的，或者不是文件。请换一个名称保存。</translation>
    </message>
    <message>
        <source>“{name}” is not a Perceptron Lab project, or is cut short. Get a new copy of it.</source>
        <translation>“{name}”不是感知机实验室的项目，或者文件不完整。请重新获取该文件。</translation>
    </message>
    <message>
        <source>“{name}” is damaged ({detail}). Get a new copy of it.</source>
        <translation>“{name}”已损坏（{detail}）。请重新获取该文件。</translation>
    </message>
    <message>
        <source>“{name}” was saved by a newer Perceptron Lab. Update the program to open it.</source>
        <translation>“{name}”由更新版本的感知机实验室保存。请升级程序后再打开。</translation>
    </message>
    <message>
        <source>{detail}. See “{command} --help”.</source>
        <translation>{detail}。参见“{command} --help”。</translation>
    </message>
    <message>
        <source>{flag} does not apply to {model}, and was ignored.</source>
        <translation>{flag} 不适用于{model}，已忽略。</translation>
    </message>
    <message>
        <source>{flag} applies to tables, and a project has this settled. Leave it out.</source>
        <translation>{flag} 只适用于表格，项目中已有相应设置。请去掉它。</translation>
    </message>
    <message>
        <source>There is no column “{name}”. Choose from {choices}.</source>
        <translation>没有名为“{name}”的列。可选的有：{choices}。</translation>
    </message>
    <message>
        <source>There is no class “{name}”, or it is named twice. Choose from {choices}.</source>
        <translation>没有名为“{name}”的类别，或者它被指定了两次。可选的有：{choices}。</translation>
    </message>
    <message>
        <source>--picks takes row numbers from 1, such as 1,3,3, not “{text}”.</source>
        <translation>--picks 接受从 1 开始的行号，如 1,3,3，不能是“{text}”。</translation>
    </message>
    <message>
        <source>--save would overwrite “{name}”, which is no project that can be read; give another name, or add --overwrite.</source>
        <translation>--save 会覆盖“{name}”，而它不是可读取的项目文件；请换一个文件名，或加上 --overwrite。</translation>
    </message>
    <message>
        <source>--save would overwrite “{name}”, which is from a newer release; give another name, or add --overwrite.</source>
        <translation>--save 会覆盖“{name}”，而它来自更新的版本；请换一个文件名，或加上 --overwrite。</translation>
    </message>
    <message>
        <source>--save would overwrite “{name}”, which holds other work; give another name, or add --overwrite.</source>
        <translation>--save 会覆盖“{name}”，其中存有其他内容；请换一个文件名，或加上 --overwrite。</translation>
    </message>
    <message>
        <source>--save would drop points or hand-made features from “{name}”; give another name, or add --overwrite.</source>
        <translation>--save 会丢掉“{name}”中的部分点或手工构造的特征；请换一个文件名，或加上 --overwrite。</translation>
    </message>
    <message>
        <source>There is no display to open the window on. To train without one, use “perceptron-lab train FILE” (or “python3 run.py train FILE”).</source>
        <translation>没有可用于打开窗口的显示器。若要不开窗口直接训练，请使用“perceptron-lab train FILE”（或“python3 run.py train FILE”）。</translation>
    </message>
    <message>
        <source>To practise by hand you need points of exactly two classes.</source>
        <translation>手算练习需要恰好两个类别的点。</translation>
    </message>
    <message>
        <source>That is too much to work by hand: practice takes up to {points} training points and {features} features.</source>
        <translation>手算量太大：练习最多支持 {points} 个训练点和 {features} 个特征。</translation>
    </message>
    <message>
        <source>Some of these values have more than {digits} digits, too many to work by hand. Use rounder points, and no log or sin features.</source>
        <translation>有些数值超过 {digits} 位，不便手算。请使用更整的坐标，且不要用 log 或 sin 特征。</translation>
    </message>
    <message>
        <source>**Click a point** that is a mistake, then type the new w and b on the right.</source>
        <translation>**单击一个误分类点**，然后在右侧输入新的 w 和 b。</translation>
    </message>
    <message>
        <source>**Click a point** that is a mistake, then type the new α and b on the right.</source>
        <translation>**单击一个误分类点**，然后在右侧输入新的 α 和 b。</translation>
    </message>
    <message>
        <source>**Update {k} is right.** Choose the next mistake, or press **Finished** if there is none.</source>
        <translation>**第 {k} 次更新正确。**请选下一个误分类点；如果没有了，就按**做完了**。</translation>
    </message>
    <message>
        <source>The step was not taken: try update {k} again.</source>
        <translation>这一步不算：请重做第 {k} 次更新。</translation>
    </message>
    <message>
        <source>**Solved** in {updates:update|updates}, with {slips:wrong try|wrong tries}.</source>
        <translation>**已解出**：更新 {updates} 次，出错 {slips} 次。</translation>
    </message>
    <message>
        <source>Not finished: {updates:update|updates} so far, with {slips:wrong try|wrong tries}.</source>
        <translation>尚未完成：目前更新 {updates} 次，出错 {slips} 次。</translation>
    </message>
    <message>
        <source>**Hand in** puts your steps in a PDF.</source>
        <translation>按**交作业**可把你的步骤生成 PDF。</translation>
    </message>
    <message>
        <source>That makes it another problem. Change it back to see your earlier steps.</source>
        <translation>这样就成了另一道题。改回去即可看到之前的步骤。</translation>
    </message>
    <message>
        <source>Your steps were cleared. **Undo** brings them back.</source>
        <translation>你的步骤已清除。按**撤销**可以找回。</translation>
    </message>
    <message>
        <source>First choose a training point: click it, or type its number.</source>
        <translation>请先选一个训练点：单击它，或输入它的编号。</translation>
    </message>
    <message>
        <source>Type the new w as {count:number|numbers}, with commas.</source>
        <translation>请输入新的 w：{count} 个数，用逗号隔开。</translation>
    </message>
    <message>
        <source>Type the new α as {count} numbers with commas, or just the chosen point&apos;s α.</source>
        <translation>请输入新的 α：{count} 个数，用逗号隔开；也可以只输入所选点的 α。</translation>
    </message>
    <message>
        <source>Type the new b as one number.</source>
        <translation>请输入新的 b：一个数。</translation>
    </message>
    <message>
        <source>No problem has this code. Check each digit and letter against your sheet.</source>
        <translation>没有这个编号的题目。请对照习题单逐一核对数字和字母。</translation>
    </message>
    <message>
        <source>Saved {count:sheet|sheets} in “{name}”, and the answer key in “{key}”.</source>
        <translation>已把 {count} 份习题单保存为“{name}”，参考答案保存为“{key}”。</translation>
    </message>
    <message>
        <source>Cancelled. No file was written.</source>
        <translation>已取消，没有写入任何文件。</translation>
    </message>
    <message>
        <source>Type your name first.</source>
        <translation>请先输入姓名。</translation>
    </message>
    <message>
        <source>A code is two numbers and some letters, such as {example}. Type all of it.</source>
        <translation>题目编号由两个数和几个字母组成，如 {example}。请完整输入。</translation>
    </message>
    <message>
        <source>**Added “{title}” to your report**, which now has {count:result|results}.</source>
        <translation>**已把“{title}”加入报告**，现在共有 {count} 项结果。</translation>
    </message>
    <message>
        <source>Removed. **Undo** brings it back.</source>
        <translation>已删除，可用**撤销**恢复。</translation>
    </message>
    <message>
        <source>There is no run to report: Images has no images yet.</source>
        <translation>没有可写入报告的训练：“图像”中还没有图像。</translation>
    </message>
    <message>
        <source>There is nothing to report yet. Run the experiment to its end first.</source>
        <translation>还没有可写入报告的结果。请先把实验运行完。</translation>
    </message>
    <message>
        <source>The model is still being prepared. Try again shortly.</source>
        <translation>模型还在准备中，请稍后再试。</translation>
    </message>
    <message>
        <source>**Point {point} is already on its correct side.** Work out its y(w·x + b) again: it is above 0.</source>
        <translation>**点 {point} 已经在正确的一侧。**再算一遍它的 y(w·x + b)：结果大于 0。</translation>
    </message>
    <message>
        <source>Point {point} is a mistake, but **not the first**. In this problem you test the points from the top each time.</source>
        <translation>点 {point} 是误分类点，但**不是第一个**。本题要求每次都从头检验各点。</translation>
    </message>
    <message>
        <source>Point {point} is a mistake, but **not the next**. In this problem you go round the points in order, on from the last update.</source>
        <translation>点 {point} 是误分类点，但**不是下一个**。本题要求按顺序循环检验，从上次更新的点之后继续。</translation>
    </message>
    <message>
        <source>**Not finished yet:** there is still a mistake. Test every point again.</source>
        <translation>**还没做完：**仍有误分类点。请把每个点再检验一遍。</translation>
    </message>
    <message>
        <source>**Not finished yet.** Remember that a score of exactly 0 is a mistake too.</source>
        <translation>**还没做完。**别忘了，得分恰好为 0 也算误分类。</translation>
    </message>
    <message>
        <source>The point is right, but **w was not updated**. Add ηyx to it.</source>
        <translation>点选对了，但**没有更新 w**。请给它加上 ηyx。</translation>
    </message>
    <message>
        <source>**Wrong sign:** w moved the opposite way. Look at the y of point {point}.</source>
        <translation>**符号错了：**w 移向了相反的方向。请看点 {point} 的 y。</translation>
    </message>
    <message>
        <source>**You forgot η** in w. The step is ηyx, and here η = {rate}.</source>
        <translation>更新 w 时**漏了 η**。增量是 ηyx，本题 η = {rate}。</translation>
    </message>
    <message>
        <source>That is only the step ηyx. **Add it to the old w.**</source>
        <translation>这只是增量 ηyx。**还要把它加到原来的 w 上。**</translation>
    </message>
    <message>
        <source>That w would come from **another point**. Use the x and y of point {point}.</source>
        <translation>这个 w 是用**另一个点**算出的。请用点 {point} 的 x 和 y。</translation>
    </message>
    <message>
        <source>Nearly: **entry {entry} of w is wrong**. Check its arithmetic.</source>
        <translation>差一点：**w 的第 {entry} 个分量错了**。请检查计算。</translation>
    </message>
    <message>
        <source>The point is right, but **w is wrong**. Work out w + ηyx again.</source>
        <translation>点选对了，但 **w 算错了**。请重算 w + ηyx。</translation>
    </message>
    <message>
        <source>**Another point&apos;s α changed.** Only that of point {point} does; the rest stay.</source>
        <translation>**其他点的 α 变了。**只有点 {point} 的 α 改变，其余不变。</translation>
    </message>
    <message>
        <source>The point is right, but **its α was not updated**.</source>
        <translation>点选对了，但**没有更新它的 α**。</translation>
    </message>
    <message>
        <source>**Wrong sign:** α only grows, whatever the point&apos;s y.</source>
        <translation>**符号错了：**不论 y 是正是负，α 只增不减。</translation>
    </message>
    <message>
        <source>**You forgot η** in α. It does not just count the updates, and here η = {rate}.</source>
        <translation>更新 α 时**漏了 η**。α 不只是更新的次数，本题 η = {rate}。</translation>
    </message>
    <message>
        <source>The point is right, but **its α is wrong**. Start from its old α.</source>
        <translation>点选对了，但**它的 α 算错了**。请从它原来的 α 算起。</translation>
    </message>
    <message>
        <source>Nearly: **b was not updated**. It changes with every update.</source>
        <translation>差一点：**没有更新 b**。每次更新都要改变 b。</translation>
    </message>
    <message>
        <source>**Wrong sign:** b moved the opposite way. Look at the y of point {point}.</source>
        <translation>**符号错了：**b 移向了相反的方向。请看点 {point} 的 y。</translation>
    </message>
    <message>
        <source>**You forgot η** in b. The step is ηy, and here η = {rate}.</source>
        <translation>更新 b 时**漏了 η**。增量是 ηy，本题 η = {rate}。</translation>
    </message>
    <message>
        <source>Nearly: only **b is wrong**. Work out b + ηy again.</source>
        <translation>差一点：只有 **b 算错了**。请重算 b + ηy。</translation>
    </message>
    <message>
        <source>wrong point</source>
        <translation>选错点</translation>
    </message>
    <message>
        <source>out of order</source>
        <translation>顺序不对</translation>
    </message>
    <message>
        <source>too soon</source>
        <translation>还没做完</translation>
    </message>
    <message>
        <source>wrong sign</source>
        <translation>符号错</translation>
    </message>
    <message>
        <source>forgot η</source>
        <translation>漏了 η</translation>
    </message>
    <message>
        <source>wrong w</source>
        <translation>w 错</translation>
    </message>
    <message>
        <source>wrong α</source>
        <translation>α 错</translation>
    </message>
    <message>
        <source>wrong b</source>
        <translation>b 错</translation>
    </message>
    <message>
        <source>This is a **sample** of {name}, with {train} training and {test} test images, so accuracies are lower than on the full set.</source>
        <translation>这只是 {name} 的一个**子集**，含 {train} 张训练图片和 {test} 张测试图片，所以准确率低于完整数据集。</translation>
    </message>
    <message>
        <source>The full set was not found. Download its {megabytes} MB (--download), or choose a folder that holds it (--data).</source>
        <translation>未找到完整数据集。请下载（--download），共 {megabytes} MB；或选择存放它的文件夹（--data）。</translation>
    </message>
    <message>
        <source>These files are not the published Fashion-MNIST, so the classes are only numbered.</source>
        <translation>这些文件不是公开发布的 Fashion-MNIST，所以类别只有编号。</translation>
    </message>
    <message>
        <source>“{name}” in “{folder}” cannot be used: {cause}. Download a new copy (--download), or choose another folder (--data).</source>
        <translation>无法使用“{folder}”中的“{name}”：{cause}。请重新下载（--download），或选择其他文件夹（--data）。</translation>
    </message>
    <message>
        <source>Another copy of the images is in use, because “{name}” is damaged: {cause}.</source>
        <translation>“{name}”已损坏：{cause}。现已改用另一份图片。</translation>
    </message>
    <message>
        <source>“{name}” could not be downloaded: {cause}. Check your connection and try again, or choose a folder that holds the images (--data).</source>
        <translation>无法下载“{name}”：{cause}。请检查网络后重试，或选择存放图片的文件夹（--data）。</translation>
    </message>
    <message>
        <source>“{text}” is not a web address. Give one that starts with http:// or https://.</source>
        <translation>“{text}”不是网址。网址应以 http:// 或 https:// 开头。</translation>
    </message>
    <message>
        <source>it is missing</source>
        <translation>文件不存在</translation>
    </message>
    <message>
        <source>it cannot be read ({reason})</source>
        <translation>文件无法读取（{reason}）</translation>
    </message>
    <message>
        <source>it is cut short</source>
        <translation>文件不完整</translation>
    </message>
    <message>
        <source>it is a web page</source>
        <translation>它是一个网页</translation>
    </message>
    <message>
        <source>it does not hold what its name says</source>
        <translation>内容与文件名不符</translation>
    </message>
    <message>
        <source>its checksum is wrong</source>
        <translation>校验和不对</translation>
    </message>
    <message>
        <source>it is larger than {limit} MB</source>
        <translation>文件超过 {limit} MB</translation>
    </message>
    <message>
        <source>its images are not {side} × {side}</source>
        <translation>图片不是 {side} × {side}</translation>
    </message>
    <message>
        <source>it has {labels:label|labels} for {images:image|images}</source>
        <translation>有 {images} 张图片，却有 {labels} 个标签</translation>
    </message>
    <message>
        <source>the server answered with error {code}</source>
        <translation>服务器返回错误 {code}</translation>
    </message>
    <message>
        <source>nothing came for {seconds:second|seconds}</source>
        <translation>{seconds} 秒内没有收到数据</translation>
    </message>
    <message>
        <source>the connection failed ({reason})</source>
        <translation>连接失败（{reason}）</translation>
    </message>
    <message>
        <source>“{name}” is not a folder. Choose the folder that holds the images.</source>
        <translation>“{name}”不是文件夹。请选择存放图片的文件夹。</translation>
    </message>
    <message>
        <source>“{name}” holds neither Fashion-MNIST nor subfolders of readable pictures. Put each class&apos;s pictures in a subfolder of its own.</source>
        <translation>“{name}”中既没有 Fashion-MNIST，也没有含可读图片的子文件夹。请把每一类图片各放进一个子文件夹。</translation>
    </message>
    <message>
        <source>Every image is in class “{name}”, so there is nothing to tell apart. Add images of a second class.</source>
        <translation>所有图片都属于“{name}”类，无从区分。请添加另一类的图片。</translation>
    </message>
    <message>
        <source>Class “{name}” has one readable picture, but needs one to train on and one to test. Add pictures, or remove its folder.</source>
        <translation>“{name}”类只有一张可读的图片，而训练和测试至少各需一张。请添加图片，或删除它的文件夹。</translation>
    </message>
    <message>
        <source>Class “{name}” has only test images, so it cannot be learnt. Add training images of that class.</source>
        <translation>“{name}”类只有测试图片，无法学习。请添加该类的训练图片。</translation>
    </message>
    <message>
        <source>One picture in {every} of each class is held out for testing.</source>
        <translation>每一类中，每 {every} 张图片留出一张用于测试。</translation>
    </message>
    <message>
        <source>Left out the folders without a readable picture: {names}.</source>
        <translation>已略去没有可读图片的文件夹：{names}。</translation>
    </message>
    <message>
        <source>Photos in the HEIC format of phones cannot be read. Save them as JPEG first.</source>
        <translation>无法读取手机的 HEIC 格式照片，请先另存为 JPEG。</translation>
    </message>
    <message>
        <source>Skipped {count:file|files} that could not be read as pictures: {names}.</source>
        <translation>已跳过 {count} 个无法作为图片读取的文件：{names}。</translation>
    </message>
    <message>
        <source>There is no class “{name}”. Choose from {names}.</source>
        <translation>没有“{name}”这个类别。可选的有：{names}。</translation>
    </message>
    <message>
        <source>Choose at least two different classes.</source>
        <translation>请至少选择两个不同的类别。</translation>
    </message>
    <message>
        <source>These classes have no test images. Choose other classes.</source>
        <translation>这些类别没有测试图片，请选择其他类别。</translation>
    </message>
    <message>
        <source>The perceptron tells two classes apart, but there are {count}. Choose two of them (--classes).</source>
        <translation>感知机只区分两个类别，而现在有 {count} 个。请从中选两个（--classes）。</translation>
    </message>
    <message>
        <source>That leaves {count:image|images} to train on, for {classes} classes. Use more images, or a smaller validation part.</source>
        <translation>这样只剩 {count} 张训练图片，却有 {classes} 个类别。请多用一些图片，或缩小验证集。</translation>
    </message>
    <message>
        <source>There are only {count} training images, not {asked}, so all of them are used.</source>
        <translation>训练图片只有 {count} 张，不足 {asked} 张，因此全部使用。</translation>
    </message>
    <message>
        <source>{setting} must be all, or a whole number from 2, not “{text}”.</source>
        <translation>{setting} 应为 all 或不小于 2 的整数，而不是“{text}”。</translation>
    </message>
    <message>
        <source>--keep best judges the epochs on a validation part. Add one, such as --validation 0.1.</source>
        <translation>--keep best 需要用验证集来评判各轮。请加上验证集，例如 --validation 0.1。</translation>
    </message>
    <message>
        <source>--preset {preset} is not for --model {model}. Leave one of them out.</source>
        <translation>--preset {preset} 不适用于 --model {model}，请去掉其中一个。</translation>
    </message>
    <message>
        <source>{setting} must be glorot, he, or a standard deviation from 0 to {high}, not “{text}”.</source>
        <translation>{setting} 应为 glorot、he，或 0 到 {high} 之间的标准差，而不是“{text}”。</translation>
    </message>
    <message>
        <source>epoch {epoch}: loss {loss}, training accuracy {train}, test accuracy {test}, test loss {test_loss}, {others}</source>
        <translation>第 {epoch} 轮：损失 {loss}，训练准确率 {train}，测试准确率 {test}，测试损失 {test_loss}，{others}</translation>
    </message>
    <message>
        <source>validation accuracy {accuracy}, validation loss {loss}</source>
        <translation>验证准确率 {accuracy}，验证损失 {loss}</translation>
    </message>
    <message>
        <source>{updates:update|updates}</source>
        <translation>更新 {updates} 次</translation>
    </message>
    <message>
        <source>{seconds} s</source>
        <translation>用时 {seconds} 秒</translation>
    </message>
    <message>
        <source>The run ended with the weights of its **best epoch**, number {epoch}, which get **{score}** of the test images right.</source>
        <translation>训练结束，保留了**最优的一轮**（第 {epoch} 轮）的权重，测试准确率为 **{score}**。</translation>
    </message>
    <message>
        <source>Since epoch {epoch} the training loss has fallen, but the loss on other images has risen: the network is **overfitting**.</source>
        <translation>第 {epoch} 轮之后，训练损失还在下降，没见过的图片上的损失却在上升：网络**过拟合**了。</translation>
    </message>
    <message>
        <source>w = 0 and b = 0. Press **Step** for one update, or **Train** for all of them.</source>
        <translation>w = 0，b = 0。按**单步**更新一次，或按**训练**一直做完。</translation>
    </message>
    <message>
        <source>Update {update}, in epoch {epoch}: image {image} of {count} was a mistake.</source>
        <translation>第 {update} 次更新（第 {epoch} 轮）：{count} 张图片中的第 {image} 张被误分类。</translation>
    </message>
    <message>
        <source>**Converged** after {updates:update|updates} in {epochs:epoch|epochs}: no training image is a mistake. **{score}** of the test images are right.</source>
        <translation>经过 {epochs} 轮、{updates} 次更新后**收敛**：训练集中已没有误分类的图片。测试准确率为 **{score}**。</translation>
    </message>
    <message>
        <source>**Not converged** after {updates:update|updates} in {epochs:epoch|epochs}, of which the last still made {last}. **{score}** of the test images are right.</source>
        <translation>经过 {epochs} 轮、{updates} 次更新仍**未收敛**，最后一轮还更新了 {last} 次。测试准确率为 **{score}**。</translation>
    </message>
    <message>
        <source>The pixels of every image are shuffled in the same way. This model does not know which pixels are neighbours, so it learns just as well.</source>
        <translation>每张图片的像素都按同一种方式打乱了。这个模型并不知道哪些像素相邻，所以学得一样好。</translation>
    </message>
    <message>
        <source>Sweep, run {number} of {count}: {title}.</source>
        <translation>参数扫描，第 {number} 次（共 {count} 次）：{title}。</translation>
    </message>
    <message>
        <source>The sweep has added {count:run|runs} to the table under **Runs**.</source>
        <translation>参数扫描完成，**训练记录**中新增了 {count} 条记录。</translation>
    </message>
    <message>
        <source>The sweep was stopped after {done} of {count} runs, which stay in the table. Starting it again trains the rest.</source>
        <translation>参数扫描已停止，{count} 次训练完成了 {done} 次，结果仍在表中。再次开始会接着做完其余的。</translation>
    </message>
    <message>
        <source>Every run of this sweep is in the table already.</source>
        <translation>这组参数扫描的所有结果都已在表中。</translation>
    </message>
    <message>
        <source>This sweep has {count} runs, and the limit is {most}. Try fewer values or seeds.</source>
        <translation>这组参数扫描需要训练 {count} 次，最多只能 {most} 次。请减少取值或种子数。</translation>
    </message>
    <message>
        <source>Each run of a sweep needs at least one epoch.</source>
        <translation>参数扫描中的每次训练至少需要一轮。</translation>
    </message>
    <message>
        <source>{flag} would overwrite “{name}”, which this command did not write, or which has been edited since. Give another name, or add --overwrite.</source>
        <translation>{flag} 会覆盖“{name}”，而它不是本命令生成的，或生成后被修改过。请换一个文件名，或加上 --overwrite。</translation>
    </message>
    <message>
        <source>{flag} cannot replace “{name}”, which is a folder or read-only. Give another name.</source>
        <translation>{flag} 无法替换“{name}”：它是文件夹或只读文件。请换一个文件名。</translation>
    </message>
    <message>
        <source>--script and --save-weights both name “{name}”. Give each a file of its own.</source>
        <translation>--script 和 --save-weights 都指向“{name}”。请各用一个文件。</translation>
    </message>
    <message>
        <source>This change starts a new run. The last one stays under **Runs**, as number {number}.</source>
        <translation>改动后将重新训练。上一次的结果保留在**训练记录**里，编号为 {number}。</translation>
    </message>
    <message>
        <source>Run {number} is open, with its settings and its weights.</source>
        <translation>已打开第 {number} 号记录，连同它的设置和权重。</translation>
    </message>
    <message>
        <source>Run {number} is open, in place of a run that had not ended. **Undo** brings that one back.</source>
        <translation>已打开第 {number} 号记录，替换了一次尚未结束的训练。按**撤销**可以找回。</translation>
    </message>
    <message>
        <source>The weights of run {number} were not kept. Its settings are back, so **Train** repeats it.</source>
        <translation>第 {number} 号记录的权重没有保留。它的设置已恢复，按**训练**即可重做。</translation>
    </message>
    <message>
        <source>The table holds {limit} MB of weights at most, so it has let go of those of run {numbers}. The figures and curves stay, and the settings can train it again.</source>
        <translation>表中最多保留 {limit} MB 的权重，因此已释放第 {numbers} 号记录的权重。各项数值和曲线仍在，用它的设置可以重新训练。</translation>
    </message>
    <message>
        <source>These settings do not suit these images. Choose another preset, or other classes.</source>
        <translation>这些设置不适用于当前的图片。请选择其他预设或其他类别。</translation>
    </message>
    <message>
        <source>Many class notes print a loss about {batch} times smaller than this true one, because they divide each batch&apos;s mean loss by the batch size again.</source>
        <translation>许多讲义打印的损失只有这个真实值的约 1/{batch}，因为它们把每批的平均损失又除了一次批量大小。</translation>
    </message>
    <message>
        <source>PyTorch could not be loaded ({reason}). Install Perceptron Lab again.</source>
        <translation>无法加载 PyTorch（{reason}）。请重新安装感知机实验室。</translation>
    </message>
    <message>
        <source>PyTorch finds no “{name}” device on this computer. Choose from {choices}.</source>
        <translation>PyTorch 在这台电脑上找不到“{name}”设备。可选的有：{choices}。</translation>
    </message>
    <message>
        <source>Training on “{name}” failed ({reason}). Choose another device.</source>
        <translation>在“{name}”上训练失败（{reason}）。请选择其他设备。</translation>
    </message>
    <message>
        <source>Using {device}, in {precision}.</source>
        <translation>正在使用 {device}，精度为 {precision}。</translation>
    </message>
    <message>
        <source>There is not enough memory. Use smaller batches, or fewer hidden units.</source>
        <translation>内存不足。请减小批量，或减少隐藏单元。</translation>
    </message>
    <message>
        <source>Training **diverged** in epoch {epoch}: the loss blew up, so the weights are those from before that epoch. Try a lower learning rate.</source>
        <translation>训练在第 {epoch} 轮**发散**了：损失急剧增大，已保留该轮之前的权重。请试试更小的学习率。</translation>
    </message>
    <message>
        <source>test accuracy {test}</source>
        <translation>测试准确率 {test}</translation>
    </message>
    <message>
        <source>{result} (sample)</source>
        <translation>{result}（子集）</translation>
    </message>
    <message>
        <source>epoch {epoch}: {done} of {count} images, loss {loss}</source>
        <translation>第 {epoch} 轮：{done} / {count} 张图片，损失 {loss}</translation>
    </message>
    <message>
        <source>reading picture {done} of {count}</source>
        <translation>正在读取图片 {done} / {count}</translation>
    </message>
    <message>
        <source>downloading {name}: {done} of {size} kB</source>
        <translation>正在下载 {name}：{done} / {size} kB</translation>
    </message>
    <message>
        <source>Getting ready… The first time takes a few seconds.</source>
        <translation>正在准备……首次需要几秒钟。</translation>
    </message>
    <message>
        <source>There are no images. Choose some on the left.</source>
        <translation>还没有图片。请在左侧选择。</translation>
    </message>
    <message>
        <source>These are the starting weights. Press **Train**.</source>
        <translation>这是初始权重。请按**训练**。</translation>
    </message>
    <message>
        <source>Epoch {epoch} of {epochs}: {done} of {count} images.</source>
        <translation>第 {epoch} / {epochs} 轮：{done} / {count} 张图片。</translation>
    </message>
    <message>
        <source>After {epochs:epoch|epochs}, **{score}** of the test images are right.</source>
        <translation>训练 {epochs} 轮后，测试图片的准确率为 **{score}**。</translation>
    </message>
    <message>
        <source>The loaded weights get **{score}** of the test images right. **Train** goes on from them.</source>
        <translation>载入的权重在测试图片上的准确率为 **{score}**。按**训练**可接着训练。</translation>
    </message>
    <message>
        <source>Every epoch is done. Raise **Epochs** to train on, or press **Reset**.</source>
        <translation>所有轮次都已完成。调高**轮数**可以接着训练，也可以按**重置**。</translation>
    </message>
    <message>
        <source>“{name}” could not be read as a picture. Choose a PNG or JPEG file.</source>
        <translation>无法把“{name}”作为图片读取。请选择 PNG 或 JPEG 文件。</translation>
    </message>
    <message>
        <source>There is no picture on the clipboard. Copy one first.</source>
        <translation>剪贴板里没有图片。请先复制一张。</translation>
    </message>
    <message>
        <source>Copied the script.</source>
        <translation>已复制脚本。</translation>
    </message>
    <message>
        <source>“{name}” is damaged, or is not a safetensors file saved by Perceptron Lab. Choose another file; .pt and .pth files are never opened, since they can run code.</source>
        <translation>“{name}”已损坏，或者不是感知机实验室保存的 safetensors 文件。请选择其他文件；.pt 和 .pth 文件可能执行代码，一律不予打开。</translation>
    </message>
    <message>
        <source>These weights are for the classes {theirs}, but the images have {ours}. Choose the images that they were trained on.</source>
        <translation>这些权重对应的类别是：{theirs}；而当前图片的类别是：{ours}。请选择训练它们时所用的图片。</translation>
    </message>
    <message>
        <source>{flag} does not agree with the weights that are loaded. Leave it out.</source>
        <translation>{flag} 与已载入的权重不符。请去掉它。</translation>
    </message>
    <message>
        <source>The folder for “{name}” is missing or read-only. Save it in another folder.</source>
        <translation>“{name}”所在的文件夹不存在或是只读的。请保存到其他文件夹。</translation>
    </message>
    <message>
        <source>The saved run learnt other pictures ({theirs}), which a project does not hold. Choose their folder under **Data** to go on with it.</source>
        <translation>保存的训练用的是其他图片（{theirs}），项目文件不包含图片。请在**数据**中选择它们的文件夹，以便继续。</translation>
    </message>
    <message>
        <source>This change starts a new run. **Undo** brings the trained one back.</source>
        <translation>这项修改会重新开始训练。按**撤销**可以找回已训练的模型。</translation>
    </message>
    <message>
        <source>This project uses a folder of images that is not on this computer, or has moved. Choose it under **Data** to go on.</source>
        <translation>这个项目用到的图像文件夹不在这台电脑上，或者已被移动。请在**数据**中重新选择。</translation>
    </message>
    <message>
        <source>The saved weights for the images are damaged, so this run starts afresh.</source>
        <translation>保存的图像模型权重已损坏，本次训练将从头开始。</translation>
    </message>
    <message>
        <source>That was the last scene. **Page Up** goes back.</source>
        <translation>这已是最后一个场景。按 **Page Up** 可后退。</translation>
    </message>
    <message>
        <source>This is kept back until the lesson reveals it.</source>
        <translation>这部分暂时隐藏，讲到时再揭晓。</translation>
    </message>
    <message>
        <source>It has **converged**: every training point is on the correct side.</source>
        <translation>已经**收敛**：所有训练点都在正确的一侧。</translation>
    </message>
    <message>
        <source>This scene still has your edits.</source>
        <translation>这个场景保留着你的修改。</translation>
    </message>
    <message>
        <source>This project has {count:scene|scenes}. **Page Down** starts them.</source>
        <translation>这个项目有 {count} 个场景，按 **Page Down** 开始播放。</translation>
    </message>
    <message>
        <source>Added this as scene {number} of your own scenes.</source>
        <translation>已添加为“我的场景”中的第 {number} 个场景。</translation>
    </message>
    <message>
        <source>Copied {count:scene|scenes} to your own scenes.</source>
        <translation>已把 {count} 个场景复制到“我的场景”。</translation>
    </message>
    <message>
        <source>The fit is **{equation}**. {score}</source>
        <translation>拟合结果是 **{equation}**。{score}</translation>
    </message>
    <message>
        <source>Other weights fit these points equally well, because a feature is constant or follows from the others, or there are too few points.</source>
        <translation>还有别的权重能拟合得同样好，因为某个特征是常数或可由其他特征推出，或者点太少。</translation>
    </message>
    <message>
        <source>The classes have the same mean, so every weight is 0 and there is **no boundary**. Try a feature such as a square or a product.</source>
        <translation>各类的均值相同，所以权重全为 0，**没有边界**。请试试平方或乘积之类的特征。</translation>
    </message>
    <message>
        <source>In some direction the points do not spread within their classes, so the covariance has no inverse. A small **ridge** λI was added to it, with λ = {ridge}.</source>
        <translation>各类内部的点在某个方向上方差为零，协方差矩阵不可逆。已给它加上一个很小的**岭项** λI，λ = {ridge}。</translation>
    </message>
    <message>
        <source>In some direction the points of {classes} do not spread, so their covariance has no inverse. A small **ridge** λI was added to it, with λ = {ridge}.</source>
        <translation>类别 {classes} 的点在某个方向上方差为零，协方差矩阵不可逆。已给它加上一个很小的**岭项** λI，λ = {ridge}。</translation>
    </message>
    <message>
        <source>**Row {row} lies far** from the others: its “{column}” is {value}. If that is a slip, or a code for a missing value, correct or remove it.</source>
        <translation>**第 {row} 行远离其他样本**：它的“{column}”是 {value}。如果这是录入错误或表示缺失值的代码，请改正或删除。</translation>
    </message>
    <message>
        <source>**{count} rows lie far** from the others, such as row {row}, whose “{column}” is {value}. If these are slips, or codes for a missing value, correct or remove them.</source>
        <translation>**有 {count} 行远离其他样本**，例如第 {row} 行的“{column}”是 {value}。如果这些是录入错误或表示缺失值的代码，请改正或删除。</translation>
    </message>
    <message>
        <source>The classes are separable, so larger weights always give a lower loss and would **grow without limit**. An L2 penalty keeps them finite.</source>
        <translation>各类线性可分，权重越大损失越小，所以权重会**无限增大**。L2 正则化能使它保持有限。</translation>
    </message>
    <message>
        <source>The classes are partly separable: some points can be split off without any error, so the weights would **grow without limit**. An L2 penalty keeps them finite.</source>
        <translation>各类部分可分：有些点可以毫无差错地分出来，所以权重会**无限增大**。L2 正则化能使它保持有限。</translation>
    </message>
    <message>
        <source>There are no best weights, so fitting stopped. {score}</source>
        <translation>不存在最优权重，拟合已停止。{score}</translation>
    </message>
    <message>
        <source>Newton’s method can find up to {most} weights, and these features and classes need {count}. Use fewer features, or choose gradient descent (sgd) as the optimiser.</source>
        <translation>牛顿法最多能求解 {most} 个权重，而这些特征和类别需要 {count} 个。请减少特征，或把优化方法改为梯度下降。</translation>
    </message>
    <message>
        <source>Converged after **{epochs:epoch|epochs}**: the gradient has vanished. {score}</source>
        <translation>训练 **{epochs} 轮**后收敛：梯度已降为零。{score}</translation>
    </message>
    <message>
        <source>The descent is **stuck**: each step jumps over the lowest point, so the loss does not fall. Try a lower learning rate.</source>
        <translation>梯度下降**卡住了**：每一步都跨过最低点，损失降不下去。请试试更小的学习率。</translation>
    </message>
    <message>
        <source>The loss has stopped falling, because each batch pulls the weights its own way. Try a lower learning rate or larger batches.</source>
        <translation>损失不再下降，因为每一批都把权重拉向不同的方向。请试试更小的学习率或更大的批量。</translation>
    </message>
    <message>
        <source>The loss has not reached its lowest point yet: the gradient still has length {length}. More epochs would bring it closer.</source>
        <translation>损失还没有降到最低点：梯度的范数仍有 {length}。多训练几轮会更接近。</translation>
    </message>
    <message>
        <source>Some features are far from 0 or on an awkward scale, which makes descent hard. Standardising the inputs would help.</source>
        <translation>有些特征离 0 很远或尺度悬殊，使梯度下降很困难。标准化输入会有帮助。</translation>
    </message>
    <message>
        <source>The weights start at 0, so there is no line yet. Press **Train** or **Step**.</source>
        <translation>权重从 0 开始，所以还没有直线。请按**训练**或**单步**。</translation>
    </message>
    <message>
        <source>Point {point} was on the wrong side, so the line moved. Still wrong: **{wrong} of {count}**.</source>
        <translation>点 {point} 在错误的一侧，所以直线移动了。仍有误分类点：**{wrong} / {count}**。</translation>
    </message>
    <message>
        <source>Point {point} was a mistake, and its update made w = 0, so for now there is no line. Still wrong: **{wrong} of {count}**.</source>
        <translation>点 {point} 是误分类点，更新后 w = 0，所以暂时没有直线。仍有误分类点：**{wrong} / {count}**。</translation>
    </message>
    <message>
        <source>Point {point} scored exactly 0, which counts as a mistake, so the weights changed. Still wrong: **{wrong} of {count}**.</source>
        <translation>点 {point} 的得分恰好为 0，也算误分类，所以权重改变了。仍有误分类点：**{wrong} / {count}**。</translation>
    </message>
    <message>
        <source>The class of point {point} did not score highest, so the weights changed. Still wrong: **{wrong} of {count}**.</source>
        <translation>点 {point} 所属类别的得分不是最高，所以权重改变了。仍有误分类点：**{wrong} / {count}**。</translation>
    </message>
    <message>
        <source>Point {point} is on the correct side, so nothing changes. Still wrong: **{wrong} of {count}**.</source>
        <translation>点 {point} 在正确的一侧，所以不作更新。仍有误分类点：**{wrong} / {count}**。</translation>
    </message>
    <message>
        <source>Mistakes: **{wrong} of {count}** training points.</source>
        <translation>{count} 个训练点中有 **{wrong} 个**误分类点。</translation>
    </message>
    <message>
        <source>Converged after **{updates:update|updates}**: every training point is on the correct side.</source>
        <translation>**更新 {updates} 次**后收敛：所有训练点都在正确的一侧。</translation>
    </message>
    <message>
        <source>Your line puts **every training point** on the correct side.</source>
        <translation>你的直线把**所有训练点**都分对了。</translation>
    </message>
    <message>
        <source>The limit of {epochs:epoch|epochs} was reached, with **{wrong} of {count}** points still wrong.</source>
        <translation>已达到 {epochs} 轮的上限，{count} 个点中仍有 **{wrong} 个**误分类点。</translation>
    </message>
    <message>
        <source>These classes are **not separable**: {witness} lies in the convex hull of both, so the perceptron cannot converge.</source>
        <translation>这两类**线性不可分**：{witness} 同时位于两类的凸包内，所以感知机不可能收敛。</translation>
    </message>
    <message>
        <source>These classes are **not separable**: {witness} has both labels, so the perceptron cannot converge.</source>
        <translation>这两类**线性不可分**：{witness} 同时属于两类，所以感知机不可能收敛。</translation>
    </message>
    <message>
        <source>The classes come within rounding error of each other, so it cannot be decided whether they are separable.</source>
        <translation>两类之间的距离已在舍入误差之内，无法判定是否线性可分。</translation>
    </message>
    <message>
        <source>Whether these classes are separable was **not decided**: with so many points and features, the test would take too long.</source>
        <translation>**未能判定**这两类是否线性可分：样本和特征太多，检验耗时过长。</translation>
    </message>
    <message>
        <source>The data is **separable**, but its margin was not computed: with so many points and features, that would take too long.</source>
        <translation>数据**线性可分**，但没有计算间隔：样本和特征太多，计算耗时过长。</translation>
    </message>
    <message>
        <source>The weights are in a cycle: they repeat every {updates:update|updates}.</source>
        <translation>权重陷入了循环：每更新 {updates} 次就重复一遍。</translation>
    </message>
    <message>
        <source>The data is **separable**, only slow to learn: with enough epochs it ends within {bound} updates.</source>
        <translation>数据**线性可分**，只是学得慢：只要轮数足够，至多更新 {bound} 次就会结束。</translation>
    </message>
    <message>
        <source>The data is **separable**, only slow to learn: it may take {bound} updates. Standardising would help, cutting that bound to {better}.</source>
        <translation>数据**线性可分**，只是学得慢：可能需要更新 {bound} 次。标准化能把这个上界降到 {better}。</translation>
    </message>
    <message>
        <source>The data is separable, but its margin cannot be computed at this scale. Standardising would help.</source>
        <translation>数据线性可分，但在这种尺度下算不出间隔。标准化会有帮助。</translation>
    </message>
    <message>
        <source>The data is separable, but its margin is too small to be computed.</source>
        <translation>数据线性可分，但间隔太小，无法算出。</translation>
    </message>
    <message>
        <source>Accuracy is 100% and the loss 0, yet it has not converged: a score of exactly 0 is still a mistake ({count:point|points}).</source>
        <translation>准确率是 100%，损失是 0，却还没有收敛：得分恰好为 0 仍算误分类（{count} 个点）。</translation>
    </message>
    <message>
        <source>The loss is 0 only because a score of exactly 0 costs nothing; it is still a mistake ({count:point|points}).</source>
        <translation>损失为 0，只是因为得分恰好为 0 的点不产生损失；它们仍是误分类点（{count} 个）。</translation>
    </message>
    <message>
        <source>The pocket holds update {update}, with {mistakes:mistake|mistakes}.</source>
        <translation>口袋里是第 {update} 次更新的权重，有 {mistakes} 个误分类点。</translation>
    </message>
    <message>
        <source>The result is the pocket&apos;s: the weights of update {update}, with {mistakes:mistake|mistakes}.</source>
        <translation>结果取自口袋：第 {update} 次更新的权重，有 {mistakes} 个误分类点。</translation>
    </message>
    <message>
        <source>These points can be separated, so the perceptron must stop within **{bound:update|updates}**. It has made {made}.</source>
        <translation>这些点线性可分，所以感知机必定在 **{bound} 次更新**之内停止。目前已更新 {made} 次。</translation>
    </message>
    <message>
        <source>A class&apos;s convex hull is every average of its points. A line that separated the classes would separate the hulls too, and that one point would have to be on both sides. With no margin γ, the theorem promises nothing.</source>
        <translation>一类点的凸包，就是这些点的所有加权平均。能分开两类的直线也能分开它们的凸包，那么这个点就得同时位于直线两侧。没有间隔 γ，定理就不作任何保证。</translation>
    </message>
    <message>
        <source>A point that caused an update was moved, relabelled or removed, so **the theorem does not cover this run**.</source>
        <translation>某个引起过更新的点被移动、改了类别或删除了，所以**定理不适用于本次训练**。</translation>
    </message>
    <message>
        <source>η was changed along the way, so **the theorem does not cover this run**.</source>
        <translation>η 中途改变过，所以**定理不适用于本次训练**。</translation>
    </message>
    <message>
        <source>The weights were set by hand, so **the theorem does not cover this run**.</source>
        <translation>权重是手动设置的，所以**定理不适用于本次训练**。</translation>
    </message>
    <message>
        <source>Point {point} is on the correct side after {updates:update|updates}, so it causes no update. Pick a mistake.</source>
        <translation>更新 {updates} 次后，点 {point} 在正确的一侧，不会引起更新。请选一个误分类点。</translation>
    </message>
    <message>
        <source>There is no training point {point}, so it cannot cause an update. Pick another.</source>
        <translation>训练点 {point} 不存在，无法用来更新。请另选一个。</translation>
    </message>
    <message>
        <source>**{right} of {count}** training points are right.</source>
        <translation>{count} 个训练点中分对了 **{right} 个**。</translation>
    </message>
    <message>
        <source>**{right} of {count}** training points and **{test_right} of {test_count}** test points are right.</source>
        <translation>{count} 个训练点中分对了 **{right} 个**，{test_count} 个测试点中分对了 **{test_right} 个**。</translation>
    </message>
    <message>
        <source>The mean squared error is **{mean}**, from a sum of {total} over {count:point|points}.</source>
        <translation>均方误差为 **{mean}**（{count} 个点的误差平方和为 {total}）。</translation>
    </message>
    <message>
        <source>These are the starting weights. Press **Train** or **Step**.</source>
        <translation>这是初始权重。请按**训练**或**单步**。</translation>
    </message>
    <message>
        <source>Finished {epochs:epoch|epochs}. {score}</source>
        <translation>已训练完 {epochs} 轮。{score}</translation>
    </message>
    <message>
        <source>Training **diverged**: the loss blew up, and these are the last sound weights. Try a lower learning rate.</source>
        <translation>训练**发散**了：损失急剧增大，这里显示的是最后一组正常的权重。请试试更小的学习率。</translation>
    </message>
    <message>
        <source>Always answering “{name}” would do better, with {right} of {count} right.</source>
        <translation>一律猜“{name}”都比它强：{count} 个样本能猜对 {right} 个。</translation>
    </message>
    <message>
        <source>{fact} Try standardising the features (--standardize).</source>
        <translation>{fact}请试试把特征标准化（--standardize）。</translation>
    </message>
    <message>
        <source>{fact} Try the pocket (--pocket), which keeps the best weights so far.</source>
        <translation>{fact}请试试口袋算法（--pocket），它会保留迄今最好的权重。</translation>
    </message>
    <message>
        <source>{fact} Try another model (--model).</source>
        <translation>{fact}请换一个模型试试（--model）。</translation>
    </message>
    <message>
        <source>{fact} Move the lines, or try another model.</source>
        <translation>{fact}请移动这两条直线，或换一个模型。</translation>
    </message>
    <message>
        <source>Switched off: {count:hidden unit|hidden units}.</source>
        <translation>已关闭 {count} 个隐藏单元。</translation>
    </message>
    <message>
        <source>This network starts from weights set by hand.</source>
        <translation>这个网络从手动设定的权重开始。</translation>
    </message>
    <message>
        <source>The two lines use only the first two features.</source>
        <translation>这两条直线只用到前两个特征。</translation>
    </message>
    <message>
        <source>A product of signs tells only two classes apart, so each class gets an output unit.</source>
        <translation>符号相乘只能区分两类，所以改为每类一个输出单元。</translation>
    </message>
    <message>
        <source>Varying the gap needs two classes that a line separates, and no hand-made features. Choose other data, such as “Two clusters”.</source>
        <translation>要改变两类的间距，数据必须是线性可分的两类，且不含手工构造的特征。请选择其他数据，如“两团点”。</translation>
    </message>
    <message>
        <source>Type from 1 to {most} values, separated by semicolons, such as 0.1; 1; 10.</source>
        <translation>请输入 1 到 {most} 个值，用分号隔开，如 0.1; 1; 10。</translation>
    </message>
    <message>
        <source>“{model}” needs classes, but “{label}” holds numbers to be fitted. Choose a model that fits numbers: {models}.</source>
        <translation>“{model}”用于分类，而“{label}”是待拟合的数值。请选择能做回归的模型：{models}。</translation>
    </message>
    <message>
        <source>Only the perceptron updates on one point at a time. Choose it as the model.</source>
        <translation>只有感知机才是每次用一个点更新。请把模型选为感知机。</translation>
    </message>
    <message>
        <source>the pasted text</source>
        <translation>粘贴的文本</translation>
    </message>
    <message>
        <source>&quot;{text}&quot;</source>
        <translation>“{text}”</translation>
    </message>
    <message>
        <source>column {number}</source>
        <translation>第 {number} 列</translation>
    </message>
    <message>
        <source>{file}, line {line}, column {column}</source>
        <translation>{file}第 {line} 行（列：{column}）</translation>
    </message>
    <message>
        <source>Cannot find {file}; check its name and folder.</source>
        <translation>找不到{file}；请检查文件名和所在文件夹。</translation>
    </message>
    <message>
        <source>{file} is a folder; choose a table inside it.</source>
        <translation>{file}是文件夹；请选择其中的表格。</translation>
    </message>
    <message>
        <source>There is no permission to read {file}; close it in other programs, or use a copy.</source>
        <translation>没有权限读取{file}；请在其他程序中关闭它，或使用副本。</translation>
    </message>
    <message>
        <source>The system could not read {file}; check its name and the drive that holds it.</source>
        <translation>系统无法读取{file}；请检查文件名和所在的磁盘。</translation>
    </message>
    <message>
        <source>There is no data in {file}; add one row for each point, with its numbers and label.</source>
        <translation>{file}中没有数据；请为每个点写一行，包含数值和标签。</translation>
    </message>
    <message>
        <source>Cannot read {file}, which is not a table; save the data as CSV or xlsx.</source>
        <translation>无法读取{file}，它不是表格；请把数据另存为 CSV 或 xlsx。</translation>
    </message>
    <message>
        <source>Cannot read {file}, which holds a web page, XML or JSON; save it as CSV or xlsx.</source>
        <translation>无法读取{file}，它的内容是网页、XML 或 JSON；请另存为 CSV 或 xlsx。</translation>
    </message>
    <message>
        <source>Cannot read {file}, which is packed in another way than zip or gzip; unpack it first.</source>
        <translation>无法读取{file}：它不是 zip 或 gzip 格式的压缩包；请先解压。</translation>
    </message>
    <message>
        <source>There are several files in {file} ({names}); unpack it and open one of them.</source>
        <translation>{file}中有多个文件（{names}）；请解压后打开其中一个。</translation>
    </message>
    <message>
        <source>{file} is damaged or has a password; fetch it again, or save it as CSV or xlsx.</source>
        <translation>{file}已损坏或设有密码；请重新获取，或另存为 CSV 或 xlsx。</translation>
    </message>
    <message>
        <source>{file} holds Python objects, which are not loaded because they could run code; save arrays of numbers or text, or a CSV file.</source>
        <translation>{file}中含有 Python 对象，加载时可能执行代码，因此不予读取；请改存为数值或文本数组，或存为 CSV。</translation>
    </message>
    <message>
        <source>{file} is in a MATLAB or Octave format that is not read; save it again with -v7.</source>
        <translation>不支持{file}所用的 MATLAB 或 Octave 格式；请用 -v7 选项重新保存。</translation>
    </message>
    <message>
        <source>Cannot tell which arrays of {file} to learn from ({names}); save the inputs as X and the labels as y.</source>
        <translation>无法确定该用{file}中的哪些数组（{names}）；请把输入存为 X，标签存为 y。</translation>
    </message>
    <message>
        <source>In {file}, {x} and {y} do not fit together; each row needs one label, and as many inputs as every other row.</source>
        <translation>{file}中的{x}与{y}对不上；每行应有一个标签，且各行的输入个数应相同。</translation>
    </message>
    <message>
        <source>There is no sheet {name} in {file}; choose from {names}.</source>
        <translation>{file}中没有工作表{name}；可选的有：{names}。</translation>
    </message>
    <message>
        <source>There is no text encoding called {name}; try utf-8, gbk or windows-1252.</source>
        <translation>没有名为{name}的文本编码；请试试 utf-8、gbk 或 windows-1252。</translation>
    </message>
    <message>
        <source>In {file}, line {line} is not valid {encoding} text; save the file again as UTF-8, or name its encoding (--encoding).</source>
        <translation>{file}第 {line} 行不是有效的 {encoding} 文本；请把文件另存为 UTF-8，或指定它的编码（--encoding）。</translation>
    </message>
    <message>
        <source>Unpacked, {file} is over the limit of {limit} MB; keep fewer rows or columns.</source>
        <translation>{file}解压后超过 {limit} MB 的上限；请减少行数或列数。</translation>
    </message>
    <message>
        <source>There are more than {limit} rows in {file}; keep a sample of them.</source>
        <translation>{file}超过了 {limit} 行；请只保留其中一部分。</translation>
    </message>
    <message>
        <source>There are more than {limit} columns in {file}; keep only those you need.</source>
        <translation>{file}超过了 {limit} 列；请只保留需要的列。</translation>
    </message>
    <message>
        <source>The label, {column}, has {count} classes, over the limit of {limit}; choose another label (--label), fewer classes (--classes) or regression (--task regress).</source>
        <translation>标签列{column}有 {count} 个类别，超过了 {limit} 个的上限；请另选标签列（--label）、减少类别（--classes）或改做回归（--task regress）。</translation>
    </message>
    <message>
        <source>The text in {column} has {count} different values, over the limit of {limit} for a feature; leave it out.</source>
        <translation>{column}有 {count} 种取值，而文本特征最多只能有 {limit} 种；请不要选用它。</translation>
    </message>
    <message>
        <source>In {file}, line {line} is too long for a row; put each point on its own line.</source>
        <translation>{file}第 {line} 行太长；请让每个点各占一行。</translation>
    </message>
    <message>
        <source>In {file}, a quotation mark on line {line} is never closed; close or remove it.</source>
        <translation>{file}第 {line} 行有一个引号没有配对；请补全或删除它。</translation>
    </message>
    <message>
        <source>In {place}, {text} lies beyond the table&apos;s {width:column|columns}; remove it, or put quotes around a cell that holds the separator.</source>
        <translation>{place}的{text}超出了表格的 {width} 列；请删除它，或给含分隔符的单元格加上引号。</translation>
    </message>
    <message>
        <source>In {file}, line {line} has {names:name|names} but the rows below have {cells:cell|cells}; give each column one name, and put quotes around cells that hold the separator.</source>
        <translation>{file}第 {line} 行有 {names} 个列名，而下面各行有 {cells} 个单元格；请给每列一个名称，并给含分隔符的单元格加上引号。</translation>
    </message>
    <message>
        <source>In {place}, {text} is not a number; correct it, empty it or choose other columns.</source>
        <translation>{place}的{text}不是数；请改正、清空，或选择其他列。</translation>
    </message>
    <message>
        <source>In {place}, {text} is infinite or beyond ±{limit}; correct it or empty it.</source>
        <translation>{place}的{text}是无穷大或超出了 ±{limit}；请改正或清空。</translation>
    </message>
    <message>
        <source>In {place}, {text} could be a decimal or a number of thousands; name the decimal mark (--decimal point or --decimal comma).</source>
        <translation>{place}的{text}既可能是小数，也可能带千位分隔符；请指定小数点符号（--decimal point 或 --decimal comma）。</translation>
    </message>
    <message>
        <source>In {file}, line {line} does not fit the ARFF declarations; correct or remove it.</source>
        <translation>{file}第 {line} 行与 ARFF 声明不符；请改正或删除。</translation>
    </message>
    <message>
        <source>In {place}, {text} is not a new LIBSVM index:value pair; correct or remove it.</source>
        <translation>{place}的{text}不是有效且不重复的 LIBSVM index:value 对；请改正或删除。</translation>
    </message>
    <message>
        <source>The label could be {first} or {second}; choose the one to predict (--label).</source>
        <translation>标签列可能是{first}，也可能是{second}；请选择要预测的那一列（--label）。</translation>
    </message>
    <message>
        <source>This table marks no rows for testing; hold out a share instead (--test-fraction).</source>
        <translation>这张表没有标出测试样本；请改为按比例留出（--test-fraction）。</translation>
    </message>
    <message>
        <source>There is no part {name} to test on; choose from {names}.</source>
        <translation>没有名为{name}的部分可作测试集；可选的有：{names}。</translation>
    </message>
    <message>
        <source>There is no column {name} in {file}; choose from {names}, or give its number.</source>
        <translation>{file}中没有{name}这一列；请给出列号，或从这些列中选择：{names}。</translation>
    </message>
    <message>
        <source>No usable row has the class {name}; choose from {names}.</source>
        <translation>可用的行中没有类别{name}；可选的有：{names}。</translation>
    </message>
    <message>
        <source>{name} is chosen twice; name it only once.</source>
        <translation>{name}被选了两次；请只指定一次。</translation>
    </message>
    <message>
        <source>The label, {column}, cannot also be a feature; leave it out of the features, or choose another label (--label).</source>
        <translation>标签列{column}不能同时作为特征；请把它从特征中去掉，或另选标签列（--label）。</translation>
    </message>
    <message>
        <source>Regression has no classes; leave out either --classes or --task regress.</source>
        <translation>回归没有类别；请去掉 --classes 或 --task regress。</translation>
    </message>
    <message>
        <source>There is no column of numbers, or of text that repeats, to learn from in {file}; each row needs at least one feature and a label.</source>
        <translation>{file}中没有可供学习的数值列，也没有取值重复的文本列；每行至少要有一个特征和一个标签。</translation>
    </message>
    <message>
        <source>Read the text as {encoding}; if names look wrong, choose another encoding (--encoding).</source>
        <translation>已按 {encoding} 编码读取；如果出现乱码，请另选编码（--encoding）。</translation>
    </message>
    <message>
        <source>Skipped {count:row|rows} with gaps in {columns}, the first on line {line}.</source>
        <translation>因{columns}有缺失值，跳过了 {count} 行，最早的在第 {line} 行。</translation>
    </message>
    <message>
        <source>Skipped {count:row|rows} with too few cells, the first on line {line}.</source>
        <translation>因单元格不足，跳过了 {count} 行，最早的在第 {line} 行。</translation>
    </message>
    <message>
        <source>Gaps can be filled with the training rows&apos; mean instead (--gaps mean).</source>
        <translation>也可以用训练集的均值填补缺失值（--gaps mean）。</translation>
    </message>
    <message>
        <source>Filled the gaps of {count:row|rows} with the training rows&apos; mean, in {columns}.</source>
        <translation>已用训练集的均值填补 {count} 行中的缺失值，涉及{columns}。</translation>
    </message>
    <message>
        <source>Brought back {count:row|rows}. Every gap now holds the training rows&apos; mean.</source>
        <translation>已恢复 {count} 行，缺失值都已用训练集的均值填补。</translation>
    </message>
    <message>
        <source>Left out the {count:row|rows} of {name}, which can be the test part instead (--test-part).</source>
        <translation>未使用{name}的 {count} 行；也可以改用它们作测试集（--test-part）。</translation>
    </message>
    <message>
        <source>Every row of {file} has a missing value, most often in {column}; fill them in or choose other columns.</source>
        <translation>{file}的每一行都有缺失值，以{column}最多；请补全，或选择其他列。</translation>
    </message>
    <message>
        <source>{file} lacks columns that the model needs: {names}; add them under these names.</source>
        <translation>{file}缺少模型所需的列：{names}；请按这些列名补上。</translation>
    </message>
    <message>
        <source>Matched the columns of {file} by their order, since their names differ.</source>
        <translation>{file}的列名不同，已按列的顺序对应。</translation>
    </message>
    <message>
        <source>In {count:row|rows} of {file}, {column} has a value that the training table lacks: {values}.</source>
        <translation>{file}中有 {count} 行的{column}取了训练表中没有的值：{values}。</translation>
    </message>
    <message>
        <source>Guessed that the label is {column}.</source>
        <translation>推测标签列是{column}。</translation>
    </message>
    <message>
        <source>Guessed that {column} holds amounts to predict, not classes.</source>
        <translation>推测{column}是待预测的数值，而不是类别。</translation>
    </message>
    <message>
        <source>Guessed that the numbers in {column} are classes, not amounts.</source>
        <translation>推测{column}中的数表示类别，而不是数值。</translation>
    </message>
    <message>
        <source>Guessed that line {line} holds column names, although it has numbers.</source>
        <translation>推测第 {line} 行是列名，尽管其中有数字。</translation>
    </message>
    <message>
        <source>Read {text} in {column} as {value}.</source>
        <translation>已把{column}中的{text}读作 {value}。</translation>
    </message>
    <message>
        <source>Read the sheet {name}, and left out {names}.</source>
        <translation>已读取工作表{name}，略去了{names}。</translation>
    </message>
    <message>
        <source>Left out as row ids: {columns}.</source>
        <translation>已略去行号列：{columns}。</translation>
    </message>
    <message>
        <source>Left out as text: {columns}.</source>
        <translation>已略去文本列：{columns}。</translation>
    </message>
    <message>
        <source>Text that is not used, but can be chosen as a feature (--features): {columns}.</source>
        <translation>以下文本列未使用，但可以选作特征（--features）：{columns}。</translation>
    </message>
    <message>
        <source>There are no measurements, so text is used, as indicators of 0 and 1: {columns}.</source>
        <translation>表中没有数值特征，因此把文本列转成了 0/1 指示变量：{columns}。</translation>
    </message>
    <message>
        <source>Left out as codes, not measurements: {columns}.</source>
        <translation>已略去代号列（不是测量值）：{columns}。</translation>
    </message>
    <message>
        <source>Left out as the label again: {columns}.</source>
        <translation>已略去与标签重复的列：{columns}。</translation>
    </message>
    <message>
        <source>Left out as other outputs: {columns}.</source>
        <translation>已略去其他输出列：{columns}。</translation>
    </message>
    <message>
        <source>Left out as the year of the record: {columns}.</source>
        <translation>已略去记录年份的列：{columns}。</translation>
    </message>
    <message>
        <source>Left out as text with only one value: {columns}.</source>
        <translation>已略去只有一种取值的文本列：{columns}。</translation>
    </message>
    <message>
        <source>Left out as mostly empty: {columns}.</source>
        <translation>已略去大部分为空的列：{columns}。</translation>
    </message>
    <message>
        <source>Left out the other arrays: {names}.</source>
        <translation>已略去其余数组：{names}。</translation>
    </message>
    <message>
        <source>Left out as empty: {columns}.</source>
        <translation>已略去空列：{columns}。</translation>
    </message>
    <message>
        <source>Left out as marked in the file: {columns}.</source>
        <translation>已按文件中的标注略去：{columns}。</translation>
    </message>
    <message>
        <source>Left out {count:line|lines} of titles, totals or remarks: {lines}.</source>
        <translation>已略去 {count} 行标题、合计或备注：第 {lines} 行。</translation>
    </message>
    <message>
        <source>Kept the {count:row|rows} of {name} for validation in Choose; they can be the test part instead (--test-part).</source>
        <translation>{name}的 {count} 行留作“调参”的验证集；也可以改用它们作测试集（--test-part）。</translation>
    </message>
    <message>
        <source>Held out {count:row|rows} for testing, as marked in the file.</source>
        <translation>已按文件中的标注，留出 {count} 行用于测试。</translation>
    </message>
    <message>
        <source>{first} and {second} are two classes; if they are one, spell them alike.</source>
        <translation>{first}和{second}被当作两个类别；若是同一类，请统一写法。</translation>
    </message>
    <message>
        <source>Preparing the model… The first time takes a little while; you can draw meanwhile.</source>
        <translation>正在准备模型……首次需要一点时间，你可以先画点。</translation>
    </message>
    <message>
        <source>Working… With this many points or units it takes a while.</source>
        <translation>正在计算……点或单元较多，需要一些时间。</translation>
    </message>
    <message>
        <source>**Train** goes on from here.</source>
        <translation>按**训练**从这里继续。</translation>
    </message>
    <message>
        <source>The model also uses columns that are not shown, so go by the rings, not by the shading.</source>
        <translation>模型还用到了未显示的列，所以请以圆圈为准，不要看底色。</translation>
    </message>
    <message>
        <source>It has converged. Add a point to disturb it, or press **Reset** to watch again.</source>
        <translation>已经收敛。可以加一个点打破它，或按**重置**再看一遍。</translation>
    </message>
    <message>
        <source>The points are shown as they were at this step.</source>
        <translation>显示的是这一步当时的点。</translation>
    </message>
    <message>
        <source>The data was made again. Kept as you drew them: {count:point|points}.</source>
        <translation>已重新生成数据，你画的 {count} 个点保持不变。</translation>
    </message>
    <message>
        <source>“{name}” stays as it is, and Save will ask for a name. Undo goes back to it.</source>
        <translation>“{name}”保持不变，保存时会询问文件名。撤销即可回到该文件。</translation>
    </message>
    <message>
        <source>This replaced {count:point|points} of your own. **Undo** brings them back.</source>
        <translation>你自己的 {count} 个点已被替换。按**撤销**可以找回。</translation>
    </message>
    <message>
        <source>The canvas is empty: click to add points. **Undo** brings the old ones back.</source>
        <translation>画布已清空：单击即可添加点。按**撤销**可以找回原来的点。</translation>
    </message>
    <message>
        <source>Removed class “{name}” and its {count:point|points}. **Undo** brings them back.</source>
        <translation>已删除“{name}”类及其 {count} 个点。按**撤销**可以找回。</translation>
    </message>
    <message>
        <source>Undone: {title}.</source>
        <translation>已撤销：{title}。</translation>
    </message>
    <message>
        <source>Redone: {title}.</source>
        <translation>已重做：{title}。</translation>
    </message>
    <message>
        <source>Spirals need a larger network than the default.</source>
        <translation>螺旋需要比默认更大的网络。</translation>
    </message>
    <message>
        <source>Each model is trained to its end, with its own settings. Edit the points in any picture, and all follow.</source>
        <translation>每个模型都按各自的设置训练到底。在任何一幅图中编辑点，其余各图都会随之更新。</translation>
    </message>
    <message>
        <source>The line can be dragged only when there are two classes and the model uses just the columns shown. You can still click a ringed point.</source>
        <translation>只有数据为两类、且模型只用所显示的列时，才能拖动直线。你仍然可以单击带圈的点。</translation>
    </message>
    <message>
        <source>w needs {count:number|numbers}, separated by commas, and b needs one.</source>
        <translation>w 需要 {count} 个数，用逗号隔开；b 需要一个数。</translation>
    </message>
    <message>
        <source>Type {count:number|numbers}, separated by commas.</source>
        <translation>请输入 {count} 个数，用逗号隔开。</translation>
    </message>
    <message>
        <source>One run is an anecdote. Choose a question and press **Run** to make hundreds.</source>
        <translation>一次训练说明不了问题。选一个问题，按**运行**做上几百次。</translation>
    </message>
    <message>
        <source>Running… Each dot is one whole training run.</source>
        <translation>正在运行……每个圆点是一次完整的训练。</translation>
    </message>
    <message>
        <source>Done. **Click a dot** to open that run on the canvas.</source>
        <translation>完成。**单击圆点**可在画布上打开那次训练。</translation>
    </message>
    <message>
        <source>Cancelled. The runs so far can be opened and exported.</source>
        <translation>已取消。已完成的训练仍可打开和导出。</translation>
    </message>
    <message>
        <source>There is no bound (R/γ)², since these are not two separable classes; a run may simply end at its epoch limit.</source>
        <translation>数据不是线性可分的两类，所以没有上界 (R/γ)²；训练可能只是到了最多轮数才停止。</translation>
    </message>
    <message>
        <source>These runs have no “{measure}”. Plot something else; for test figures, give the data a test part first.</source>
        <translation>这些训练没有“{measure}”。请换一个纵轴；要看测试指标，请先给数据划分测试集。</translation>
    </message>
    <message>
        <source>Seed {seed}: **{updates:update|updates}**, training accuracy **{accuracy}**, loss **{loss}**. Click to open it.</source>
        <translation>种子 {seed}：**更新 {updates} 次**，训练准确率 **{accuracy}**，损失 **{loss}**。单击可打开。</translation>
    </message>
    <message>
        <source>Seed {seed}: **{updates:update|updates}**, loss **{loss}**. Click to open it.</source>
        <translation>种子 {seed}：**更新 {updates} 次**，损失 **{loss}**。单击可打开。</translation>
    </message>
    <message>
        <source>This is the run with seed {seed}. Drag the timeline to see how it went.</source>
        <translation>这是种子为 {seed} 的那次训练。拖动时间轴可查看过程。</translation>
    </message>
    <message>
        <source>Reading “{name}”…</source>
        <translation>正在读取“{name}”……</translation>
    </message>
    <message>
        <source>Opened “{name}”: {rows:point|points}, labelled by “{label}”.</source>
        <translation>已打开“{name}”：{rows} 个点，标签列为“{label}”。</translation>
    </message>
    <message>
        <source>Opened “{name}”: {rows:point|points}.</source>
        <translation>已打开“{name}”：{rows} 个点。</translation>
    </message>
    <message>
        <source>Reading the pasted cells…</source>
        <translation>正在读取粘贴的单元格……</translation>
    </message>
    <message>
        <source>Pasted {rows:point|points}, labelled by “{label}”.</source>
        <translation>已粘贴 {rows} 个点，标签列为“{label}”。</translation>
    </message>
    <message>
        <source>There is no table on the clipboard. Copy cells in a spreadsheet, then paste.</source>
        <translation>剪贴板里没有表格。请先在电子表格中复制单元格，再粘贴。</translation>
    </message>
    <message>
        <source>This gives **{rows:point|points}** with **{features:feature|features}**.</source>
        <translation>将得到 **{rows} 个点**、**{features} 个特征**。</translation>
    </message>
    <message>
        <source>Perceptron Lab did not close properly. Your work of {when} was kept.</source>
        <translation>感知机实验室上次没有正常关闭。已保留你在 {when} 的工作。</translation>
    </message>
    <message>
        <source>Your work is back. **Save** it to keep it.</source>
        <translation>你的工作已恢复。请**保存**，以免丢失。</translation>
    </message>
    <message>
        <source>No automatic copy of your work can be written here, so **save** it now and then.</source>
        <translation>这里无法写入自动保存的副本，请不时手动**保存**。</translation>
    </message>
    <message>
        <source>“{name}” is the open project, which this would overwrite. Choose another name.</source>
        <translation>“{name}”是当前打开的项目，这样会覆盖它。请换一个名称。</translation>
    </message>
    <message>
        <source>Saved “{name}”.</source>
        <translation>已保存“{name}”。</translation>
    </message>
    <message>
        <source>Copied the table: {count:update|updates}.</source>
        <translation>已复制表格，共 {count} 次更新。</translation>
    </message>
    <message>
        <source>Copied the first {count} updates. The command line&apos;s --trace lists them all.</source>
        <translation>已复制前 {count} 次更新。命令行的 --trace 可以列出全部。</translation>
    </message>
    <message>
        <source>Something went wrong inside the program ({kind}), but your work is safe. The details are in the log, under Help. If it happens again, save and restart.</source>
        <translation>程序内部出错（{kind}），但你的工作没有丢失。详情见“帮助”菜单中的日志。如果再次出现，请保存后重启程序。</translation>
    </message>
    <message>
        <source>There is not enough memory. Use a smaller model or less data, and try again.</source>
        <translation>内存不足。请改用更小的模型或更少的数据，再试一次。</translation>
    </message>
    <message>
        <source>{first} {second}</source>
        <translation>{first}{second}</translation>
    </message>
    <message>
        <source>Gap between the classes</source>
        <translation>两类的间距</translation>
    </message>
    <message>
        <source>The classes are slid together until this much room is left.</source>
        <translation>把两类相向平移，直到只剩这么宽的空隙。</translation>
    </message>
    <message>
        <source>Updates</source>
        <translation>更新次数</translation>
    </message>
    <message>
        <source>Updates so far</source>
        <translation>已更新次数</translation>
    </message>
    <message>
        <source>Epochs so far</source>
        <translation>已训练轮数</translation>
    </message>
    <message>
        <source>The weights w</source>
        <translation>权值向量 w</translation>
    </message>
    <message>
        <source>The bias b</source>
        <translation>偏置 b</translation>
    </message>
    <message>
        <source>The length of w</source>
        <translation>w 的范数</translation>
    </message>
    <message>
        <source>The dual coefficients α</source>
        <translation>对偶系数 α</translation>
    </message>
    <message>
        <source>The learning rate η</source>
        <translation>学习率 η</translation>
    </message>
    <message>
        <source>The radius R</source>
        <translation>半径 R</translation>
    </message>
    <message>
        <source>The margin γ</source>
        <translation>间隔 γ</translation>
    </message>
    <message>
        <source>The bound (R/γ)²</source>
        <translation>上界 (R/γ)²</translation>
    </message>
    <message>
        <source>Training points</source>
        <translation>训练样本数</translation>
    </message>
    <message>
        <source>Misclassified training points</source>
        <translation>误分类的训练样本数</translation>
    </message>
    <message>
        <source>Training accuracy</source>
        <translation>训练准确率</translation>
    </message>
    <message>
        <source>Test accuracy</source>
        <translation>测试准确率</translation>
    </message>
    <message>
        <source>Test error</source>
        <translation>测试误差</translation>
    </message>
    <message>
        <source>Training loss</source>
        <translation>训练损失</translation>
    </message>
    <message>
        <source>Test loss</source>
        <translation>测试损失</translation>
    </message>
    <message>
        <source>How many updates, in 1,000 orders?</source>
        <translation>1,000 种顺序，各更新几次？</translation>
    </message>
    <message>
        <source>The order changes the count, but no order can pass (R/γ)².</source>
        <translation>顺序会改变次数，但任何顺序都不会超过 (R/γ)²。</translation>
    </message>
    <message>
        <source>What if the margin shrinks?</source>
        <translation>间隔变小会怎样？</translation>
    </message>
    <message>
        <source>Halving γ makes the bound four times as large. Do the real counts keep up?</source>
        <translation>γ 减半，上界就变成四倍。实际次数跟得上吗？</translation>
    </message>
    <message>
        <source>Does η matter to a perceptron?</source>
        <translation>η 对感知机重要吗？</translation>
    </message>
    <message>
        <source>From zero, η only scales w and b. Compare the columns dot for dot.</source>
        <translation>从零开始时，η 只是按比例缩放 w 和 b。请逐点比较各列。</translation>
    </message>
    <message>
        <source>How often is XOR solved?</source>
        <translation>异或有多大把握学会？</translation>
    </message>
    <message>
        <source>Two hidden units can solve XOR, but training does not always find how. See “all right” in the table.</source>
        <translation>两个隐藏单元能解决异或，但训练不一定找得到解。请看表中的“全对”。</translation>
    </message>
    <message>
        <source>Do the starting weights matter?</source>
        <translation>初始权重重要吗？</translation>
    </message>
    <message>
        <source>Units that start alike stay alike, so zero and equal weights act like one unit at most.</source>
        <translation>起点相同的单元永远相同，所以全零或全部相等的权重至多相当于一个单元。</translation>
    </message>
    <message>
        <source>Which learning rate?</source>
        <translation>学习率取多大？</translation>
    </message>
    <message>
        <source>Too small a rate hardly moves; too large a one overshoots, and then blows up.</source>
        <translation>学习率太小几乎不动；太大则会冲过头，进而发散。</translation>
    </message>
    <message>
        <source>Is a larger network better?</source>
        <translation>网络越大越好吗？</translation>
    </message>
    <message>
        <source>Too few units miss the shape. Very many can learn the noise as well.</source>
        <translation>单元太少，学不出形状；单元太多，连噪声也会学进去。</translation>
    </message>
    <message>
        <source>Your own question</source>
        <translation>自己提问</translation>
    </message>
    <message>
        <source>This uses the points, the model and the settings of the canvas.</source>
        <translation>使用画布上的点、模型和设置。</translation>
    </message>
    <message>
        <source>with the lines or switched-off units set by hand</source>
        <translation>含手动设置的直线或关闭的单元</translation>
    </message>
    <message>
        <source>{model} on {count:point|points}</source>
        <translation>{model}，{count} 个点</translation>
    </message>
    <message>
        <source>{model} on “{data}”, {count:point|points}</source>
        <translation>{model}，“{data}”，{count} 个点</translation>
    </message>
    <message>
        <source>not finished: {done} of {total} runs</source>
        <translation>未完成：已运行 {done} 次，共 {total} 次</translation>
    </message>
    <message>
        <source>value</source>
        <translation>取值</translation>
    </message>
    <message>
        <source>least</source>
        <translation>最小</translation>
    </message>
    <message>
        <source>median</source>
        <translation>中位数</translation>
    </message>
    <message>
        <source>most</source>
        <translation>最大</translation>
    </message>
    <message>
        <source>all right</source>
        <translation>全对</translation>
    </message>
    <message>
        <source>Check the columns…</source>
        <translation>检查各列…</translation>
    </message>
    <message>
        <source>See how the table was read, and correct it.</source>
        <translation>查看表格的读取方式，并加以更正。</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Stop this export, and write no file.</source>
        <translation>停止导出，不写入文件。</translation>
    </message>
    <message>
        <source>Making “{name}”. You can go on working.</source>
        <translation>正在生成“{name}”。你可以继续工作。</translation>
    </message>
    <message>
        <source>Cancelled: “{name}” was not written.</source>
        <translation>已取消，没有写入“{name}”。</translation>
    </message>
    <message>
        <source>The picture is on the clipboard. Paste it into a slide.</source>
        <translation>图片已复制到剪贴板，可以粘贴到幻灯片里。</translation>
    </message>
    <message>
        <source>There are no points to export. Draw or open some first.</source>
        <translation>没有可导出的点。请先画一些点，或打开文件。</translation>
    </message>
    <message>
        <source>There is no model to export until there is something to learn.</source>
        <translation>还没有可学习的数据，所以没有模型可导出。</translation>
    </message>
    <message>
        <source>The model is being prepared. Try again in a moment.</source>
        <translation>模型正在准备中，请稍后再试。</translation>
    </message>
    <message>
        <source>This exports one model. Turn Compare off first.</source>
        <translation>一次只能导出一个模型。请先关闭“对比”。</translation>
    </message>
    <message>
        <source>Only the result is shown, so there is nothing to animate. Export a picture.</source>
        <translation>这里只显示结果，做不成动画。请导出图片。</translation>
    </message>
    <message>
        <source>There is no run to export yet. Train first.</source>
        <translation>还没有可导出的训练过程。请先训练。</translation>
    </message>
    <message>
        <source>There are no figures to export until an epoch is done.</source>
        <translation>完成一轮之后才有指标可导出。</translation>
    </message>
    <message>
        <source>There are no runs to export yet. Press Run first.</source>
        <translation>还没有可导出的结果。请先按“运行”。</translation>
    </message>
    <message>
        <source>loss {value}</source>
        <translation>损失 {value}</translation>
    </message>
    <message>
        <source>accuracy {value}</source>
        <translation>准确率 {value}</translation>
    </message>
    <message>
        <source>Stop reading, and keep the present points.</source>
        <translation>停止读取，保留现有的点。</translation>
    </message>
    <message>
        <source>Bring it back</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>Open the work as it was last saved automatically.</source>
        <translation>打开最近一次自动保存的工作。</translation>
    </message>
    <message>
        <source>Discard it</source>
        <translation>丢弃</translation>
    </message>
    <message>
        <source>Delete that copy for good.</source>
        <translation>永久删除那份副本。</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>稍后</translation>
    </message>
    <message>
        <source>Ask again at the next start.</source>
        <translation>下次启动时再询问。</translation>
    </message>
    <message>
        <source>The window opens</source>
        <translation>窗口能够打开</translation>
    </message>
    <message>
        <source>The lessons, data, fonts and icons are all there</source>
        <translation>课程、数据、字体和图标齐全</translation>
    </message>
    <message>
        <source>Chinese can be drawn</source>
        <translation>中文能够显示</translation>
    </message>
    <message>
        <source>Each model learns from points</source>
        <translation>每个模型都能从点中学习</translation>
    </message>
    <message>
        <source>A project is saved and opened again</source>
        <translation>项目能够保存并重新打开</translation>
    </message>
    <message>
        <source>Tables are read</source>
        <translation>表格能够读取</translation>
    </message>
    <message>
        <source>Formulas are typeset</source>
        <translation>公式能够排版</translation>
    </message>
    <message>
        <source>Slides are exported</source>
        <translation>幻灯片能够导出</translation>
    </message>
    <message>
        <source>Homework is handed in and marked</source>
        <translation>作业能够提交并批改</translation>
    </message>
    <message>
        <source>A coding exercise is checked</source>
        <translation>编程练习能够检查</translation>
    </message>
    <message>
        <source>PyTorch learns from images</source>
        <translation>PyTorch 能从图片中学习</translation>
    </message>
    <message>
        <source>point</source>
        <translation>点</translation>
    </message>
    <message>
        <source>At each step, choose any point that is a mistake.</source>
        <translation>每一步任选一个误分类点。</translation>
    </message>
    <message>
        <source>Train a perceptron on these points in the primal form, from w = 0 and b = 0, with η = {rate}. A point is a mistake when {test}. Then {update}.</source>
        <translation>用感知机学习算法的原始形式训练下列样本，初值 w = 0，b = 0，η = {rate}。当 {test} 时样本被误分类，此时 {update}。</translation>
    </message>
    <message>
        <source>Work out the Gram matrix {gram}. Then train a perceptron on these points in the dual form, from α = 0 and b = 0, with η = {rate}. A point is a mistake when {test}. Then {update}.</source>
        <translation>先计算 Gram 矩阵 {gram}，再用感知机学习算法的对偶形式训练下列样本，初值 α = 0，b = 0，η = {rate}。当 {test} 时样本被误分类，此时 {update}。</translation>
    </message>
    <message>
        <source>At each step, test the points from point 1 on, and update on the first mistake.</source>
        <translation>每一步都从第 1 个样本开始检验，用遇到的第一个误分类点更新。</translation>
    </message>
    <message>
        <source>Go round and round the points in order. After an update, go on with the next point.</source>
        <translation>按顺序循环检验各样本。更新之后，从下一个样本继续。</translation>
    </message>
    <message>
        <source>Write a row for each update: the point i, and the values after the update. When no mistake is left, give the final w and b.</source>
        <translation>每次更新写一行：所用样本的序号 i 和更新后的值。没有误分类点时，写出最终的 w 和 b。</translation>
    </message>
    <message>
        <source>The line with {separator} separates these points. With {point} and {weights}, find the largest length R of the points, each {margin}, the margin γ of this line when its ŵ is scaled to length 1, and the bound that it gives on the perceptron&apos;s updates.</source>
        <translation>直线 {separator} 能分开下列样本。记 {point}，{weights}。求样本范数的最大值 R、各样本的 {margin}、把 ŵ 化为单位向量后该直线的间隔 γ，以及由此得到的感知机更新次数的上界。</translation>
    </message>
    <message>
        <source>The model {model} is fitted to these points. The residuals are {residual}, and the loss L is the mean of {loss}.</source>
        <translation>用模型 {model} 拟合下列样本。残差为 {residual}，损失 L 是 {loss} 的平均值。</translation>
    </message>
    <message>
        <source>Logistic regression gives a point the score {score} and the probability {probability} that its y is 1. The residuals are {residual}, and the loss L is the mean cross-entropy of these two points.</source>
        <translation>逻辑斯谛回归中，样本的得分为 {score}，y 取 1 的概率为 {probability}。残差为 {residual}，损失 L 是下列两个样本的平均交叉熵。</translation>
    </message>
    <message>
        <source>Take one step of gradient descent from {start}, with η = {rate}.</source>
        <translation>从 {start} 出发，取 η = {rate}，做一步梯度下降。</translation>
    </message>
    <message>
        <source>Find the mean μ of each class, and the within-class scatter {scatter}, summed over all six points, each with its own class&apos;s mean. With {difference}, give the direction w of LDA. Any positive multiple of {direction} is right.</source>
        <translation>求每一类的均值 μ 和类内散度矩阵 {scatter}（对全部六个样本求和，每个样本减去本类的均值）。记 {difference}，求 LDA 的投影方向 w。{direction} 的任意正数倍都算对。</translation>
    </message>
    <message>
        <source>A network has two hidden units, with {z} and {h}, and the output {o}. The input is {x}, and the weights are these:</source>
        <translation>某网络有两个隐藏单元，{z}，{h}，输出为 {o}。输入为 {x}，权重如下：</translation>
    </message>
    <message>
        <source>Work out the forward pass, as far as the probability {probability}.</source>
        <translation>完成前向传播，直到求出概率 {probability}。</translation>
    </message>
    <message>
        <source>The target is {y}, and the loss is {loss}. Work out the forward pass, then {output}, {hidden} and the gradients. Take one step of gradient descent with η = {rate}.</source>
        <translation>目标值为 {y}，损失为 {loss}。先做前向传播，再求 {output}、{hidden} 和各个梯度，最后取 η = {rate} 做一步梯度下降。</translation>
    </message>
    <message>
        <source>Choose weights with which the two hidden units {h} and the output {y} give this table.</source>
        <translation>选取一组权重，使两个隐藏单元 {h} 和输出 {y} 实现下表。</translation>
    </message>
    <message>
        <source>Choose weights with which the neuron {y} gives this truth table.</source>
        <translation>选取一组权重，使神经元 {y} 实现下面的真值表。</translation>
    </message>
    <message>
        <source>The step function is 1 at 0 and above, and 0 below. Any weights that work are right.</source>
        <translation>阶跃函数在自变量大于等于 0 时取 1，否则取 0。任何满足要求的权重都算对。</translation>
    </message>
    <message>
        <source>Round to three decimals.</source>
        <translation>结果保留三位小数。</translation>
    </message>
    <message>
        <source>Update {k}</source>
        <translation>第 {k} 次更新</translation>
    </message>
    <message>
        <source>An update</source>
        <translation>某次更新</translation>
    </message>
    <message>
        <source>Gram matrix</source>
        <translation>Gram 矩阵</translation>
    </message>
    <message>
        <source>Final weights</source>
        <translation>最终权重</translation>
    </message>
    <message>
        <source>Squared lengths</source>
        <translation>范数的平方</translation>
    </message>
    <message>
        <source>Largest length</source>
        <translation>最大范数</translation>
    </message>
    <message>
        <source>Length of the weights</source>
        <translation>权重的范数</translation>
    </message>
    <message>
        <source>Functional margins</source>
        <translation>函数间隔</translation>
    </message>
    <message>
        <source>Margin of the line</source>
        <translation>直线的间隔</translation>
    </message>
    <message>
        <source>Bound on the updates</source>
        <translation>更新次数的上界</translation>
    </message>
    <message>
        <source>Predicted values</source>
        <translation>预测值</translation>
    </message>
    <message>
        <source>Scores of the points</source>
        <translation>样本的得分</translation>
    </message>
    <message>
        <source>Predicted probabilities</source>
        <translation>各样本的预测概率</translation>
    </message>
    <message>
        <source>Predicted probability</source>
        <translation>预测概率</translation>
    </message>
    <message>
        <source>Residuals</source>
        <translation>残差</translation>
    </message>
    <message>
        <source>Gradient</source>
        <translation>梯度</translation>
    </message>
    <message>
        <source>New weights</source>
        <translation>更新后的权重</translation>
    </message>
    <message>
        <source>Class means</source>
        <translation>各类的均值</translation>
    </message>
    <message>
        <source>Within-class scatter</source>
        <translation>类内散度</translation>
    </message>
    <message>
        <source>Difference of the means</source>
        <translation>均值之差</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>方向</translation>
    </message>
    <message>
        <source>Hidden sums</source>
        <translation>隐藏层的加权和</translation>
    </message>
    <message>
        <source>Hidden outputs</source>
        <translation>隐藏层的输出</translation>
    </message>
    <message>
        <source>Network&apos;s output</source>
        <translation>网络的输出</translation>
    </message>
    <message>
        <source>Output&apos;s δ</source>
        <translation>输出层的 δ</translation>
    </message>
    <message>
        <source>Output gradient</source>
        <translation>输出层的梯度</translation>
    </message>
    <message>
        <source>Hidden δ</source>
        <translation>隐藏层的 δ</translation>
    </message>
    <message>
        <source>Hidden gradient</source>
        <translation>隐藏层的梯度</translation>
    </message>
    <message>
        <source>New output weights</source>
        <translation>输出层的新权重</translation>
    </message>
    <message>
        <source>New hidden weights</source>
        <translation>隐藏层的新权重</translation>
    </message>
    <message>
        <source>Hidden weights</source>
        <translation>隐藏层的权重</translation>
    </message>
    <message>
        <source>Output weights</source>
        <translation>输出层的权重</translation>
    </message>
    <message>
        <source>Neuron&apos;s weights</source>
        <translation>神经元的权重</translation>
    </message>
    <message>
        <source>Not answered.</source>
        <translation>未作答。</translation>
    </message>
    <message>
        <source>A box is empty, or holds something that is not a number.</source>
        <translation>有的格子没填，或者填的不是数。</translation>
    </message>
    <message>
        <source>**This does not follow** from the lines before it. Check the arithmetic.</source>
        <translation>**由前面的步骤得不出这个结果。**请检查计算。</translation>
    </message>
    <message>
        <source>Nearly: only **{label} is wrong**. Check its arithmetic.</source>
        <translation>只有 **{label} 算错了**，请检查它的计算。</translation>
    </message>
    <message>
        <source>One number of the step is miscalculated.</source>
        <translation>这一步中有一个数算错了。</translation>
    </message>
    <message>
        <source>**There is no such point.** Give its number i from the table.</source>
        <translation>**没有这个样本。**请填写表中的序号 i。</translation>
    </message>
    <message>
        <source>The final weights are **those of the last update**.</source>
        <translation>最终权重应当是**最后一次更新后的权重**。</translation>
    </message>
    <message>
        <source>**Each entry is 1 too large.** The Gram matrix is of x alone, with no 1 appended.</source>
        <translation>**每个元素都多了 1。**Gram 矩阵只用 x 计算，不增广。</translation>
    </message>
    <message>
        <source>**The labels do not belong** in the Gram matrix.</source>
        <translation>Gram 矩阵中**不应乘以标签**。</translation>
    </message>
    <message>
        <source>**The bias was left out.**</source>
        <translation>**漏掉了偏置。**</translation>
    </message>
    <message>
        <source>**The factor y was left out.**</source>
        <translation>**漏乘了标签 y。**</translation>
    </message>
    <message>
        <source>**The 1 that is appended to x was left out.**</source>
        <translation>**漏掉了 x 增广的那个 1。**</translation>
    </message>
    <message>
        <source>**The square was left out.**</source>
        <translation>**忘了平方。**</translation>
    </message>
    <message>
        <source>**The square root was left out.**</source>
        <translation>**忘了开方。**</translation>
    </message>
    <message>
        <source>That is the smallest. **Take the largest.**</source>
        <translation>这是最小值，**应取最大值**。</translation>
    </message>
    <message>
        <source>That is the largest. **Take the smallest.**</source>
        <translation>这是最大值，**应取最小值**。</translation>
    </message>
    <message>
        <source>**It was not divided by the length of ŵ.**</source>
        <translation>**没有除以 ŵ 的范数。**</translation>
    </message>
    <message>
        <source>**The fraction is upside down.**</source>
        <translation>**分子和分母颠倒了。**</translation>
    </message>
    <message>
        <source>**The subtraction is the wrong way round.**</source>
        <translation>**减法的顺序反了。**</translation>
    </message>
    <message>
        <source>**Every sign is the opposite** of what it should be.</source>
        <translation>**符号全都反了。**</translation>
    </message>
    <message>
        <source>That is the sum. **Divide by the number of points.**</source>
        <translation>这是总和，**还要除以样本数**。</translation>
    </message>
    <message>
        <source>**This loss has no factor ½.**</source>
        <translation>**本题的损失没有系数 ½。**</translation>
    </message>
    <message>
        <source>**The factor 2 was left out**, which comes from differentiating the square.</source>
        <translation>**漏掉了系数 2**，它来自对平方求导。</translation>
    </message>
    <message>
        <source>**The input was left out.** A weight&apos;s gradient has its input as a factor.</source>
        <translation>**漏乘了输入。**权重的梯度要乘以对应的输入。</translation>
    </message>
    <message>
        <source>**The gradient was added.** Descent subtracts it.</source>
        <translation>**把梯度加上去了。**梯度下降应当减去梯度。</translation>
    </message>
    <message>
        <source>**You forgot η.** The step is η times the gradient.</source>
        <translation>**漏乘了 η。**更新量是 η 乘以梯度。</translation>
    </message>
    <message>
        <source>That is only the step. **Add it to the old weights.**</source>
        <translation>这只是更新量，**还要加到原来的权重上**。</translation>
    </message>
    <message>
        <source>**The sign in the exponent is wrong**, which gives 1 − p.</source>
        <translation>**指数的符号错了**，算出的是 1 − p。</translation>
    </message>
    <message>
        <source>That is the predicted class. **Give the probability.**</source>
        <translation>这是预测的类别，**应当写出概率**。</translation>
    </message>
    <message>
        <source>**Here the labels are 0 and 1**, and not −1 and +1.</source>
        <translation>**本题的标签是 0 和 1**，不是 −1 和 +1。</translation>
    </message>
    <message>
        <source>**Subtract its own class&apos;s mean** from each point first.</source>
        <translation>每个样本要先**减去本类的均值**。</translation>
    </message>
    <message>
        <source>That is one class&apos;s scatter. **Add the other&apos;s.**</source>
        <translation>这只是一类的散度，**还要加上另一类的**。</translation>
    </message>
    <message>
        <source>That is a covariance. **The scatter is a sum**, and is not divided.</source>
        <translation>这是协方差。**散度只求和**，不除以样本数。</translation>
    </message>
    <message>
        <source>**The inverse of the scatter was not applied.**</source>
        <translation>**没有乘以类内散度矩阵的逆。**</translation>
    </message>
    <message>
        <source>**The inverse is wrong.** Swap the diagonal, and change the signs of the other two.</source>
        <translation>**逆矩阵算错了。**主对角线互换，副对角线变号。</translation>
    </message>
    <message>
        <source>**Rows and columns are swapped.** The first index of a weight is its unit.</source>
        <translation>**行列弄反了。**权重的第一个下标是隐藏单元的序号。</translation>
    </message>
    <message>
        <source>**ReLU was not applied.** It turns a negative sum into 0.</source>
        <translation>**没有经过 ReLU。**负数经过 ReLU 应变为 0。</translation>
    </message>
    <message>
        <source>That is the step function. **ReLU keeps a positive sum** as it is.</source>
        <translation>这是阶跃函数。**ReLU 保持正数不变。**</translation>
    </message>
    <message>
        <source>**z was used in place of h.** The output unit sees h.</source>
        <translation>**把 z 当成了 h。**输出单元的输入是 h。</translation>
    </message>
    <message>
        <source>**ReLU&apos;s derivative was left out.** It is 0 for a unit that is off.</source>
        <translation>**漏乘了 ReLU 的导数。**未激活的单元导数为 0。</translation>
    </message>
    <message>
        <source>**The weight v was left out.** δ goes back through it.</source>
        <translation>**漏乘了权重 v。**δ 要经过它反向传播。</translation>
    </message>
    <message>
        <source>**The new v was used.** Every gradient comes from the old weights.</source>
        <translation>**用了更新后的 v。**所有梯度都要用更新前的权重计算。</translation>
    </message>
    <message>
        <source>The output weights cannot be judged without the hidden ones.</source>
        <translation>没有隐藏层的权重，无法判断输出层的权重。</translation>
    </message>
    <message>
        <source>**A sum of exactly 0 gives 1**, and here it would have to give 0.</source>
        <translation>**加权和恰为 0 时输出是 1**，而这里需要输出 0。</translation>
    </message>
    <message>
        <source>**A hidden unit gives the same for every row**, and one unit alone is not enough.</source>
        <translation>**有一个隐藏单元对每一行的输出都相同**，只靠另一个单元是不够的。</translation>
    </message>
    <message>
        <source>**Two rows with different y get the same h**, so no output can tell them apart.</source>
        <translation>**y 不同的两行得到了相同的 h**，输出层无法区分它们。</translation>
    </message>
    <message>
        <source>**The hidden outputs form an XOR again**, which one neuron cannot separate.</source>
        <translation>**隐藏层的输出仍是异或问题**，一个神经元无法分开。</translation>
    </message>
    <message>
        <source>**Every row comes out inverted.**</source>
        <translation>**每一行的输出都反了。**</translation>
    </message>
    <message>
        <source>**That is the threshold.** The bias has the opposite sign.</source>
        <translation>**这是阈值。**偏置与阈值符号相反。</translation>
    </message>
    <message>
        <source>**These weights get {count:row|rows} of the table wrong.**</source>
        <translation>**这组权重使表中 {count} 行的输出不对。**</translation>
    </message>
    <message>
        <source>The weights get some rows of the table wrong.</source>
        <translation>这组权重使表中部分行的输出不对。</translation>
    </message>
    <message>
        <source>finished</source>
        <translation>做完了</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>损失</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>准确率</translation>
    </message>
    <message>
        <source>train</source>
        <translation>训练</translation>
    </message>
    <message>
        <source>test</source>
        <translation>测试</translation>
    </message>
    <message>
        <source>wrong</source>
        <translation>误分类</translation>
    </message>
    <message>
        <source>your line</source>
        <translation>你的直线</translation>
    </message>
    <message>
        <source>before</source>
        <translation>更新前</translation>
    </message>
    <message>
        <source>your wrong try</source>
        <translation>算错的直线</translation>
    </message>
    <message>
        <source>A slice: the other columns are held at their means</source>
        <translation>切片：其余各列固定在各自的均值</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>练习</translation>
    </message>
    <message>
        <source>Work the perceptron by hand, and have each step checked.</source>
        <translation>亲手计算感知机，每一步都会得到批改。</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>代码</translation>
    </message>
    <message>
        <source>This model from scratch in PyTorch, with every tensor&apos;s shape.</source>
        <translation>用 PyTorch 从零实现这个模型，并标出每个张量的形状。</translation>
    </message>
    <message>
        <source>Pixel context</source>
        <translation>像素上下文</translation>
    </message>
    <message>
        <source>Brighten one pixel in several images, and compare the effects.</source>
        <translation>在几张图片中调亮同一个像素，比较效果。</translation>
    </message>
    <message>
        <source>Epochs</source>
        <translation>轮数</translation>
    </message>
    <message>
        <source>Fashion-MNIST</source>
        <translation>Fashion-MNIST</translation>
    </message>
    <message>
        <source>T-shirt/top</source>
        <translation>T 恤</translation>
    </message>
    <message>
        <source>Trouser</source>
        <translation>裤子</translation>
    </message>
    <message>
        <source>Pullover</source>
        <translation>套头衫</translation>
    </message>
    <message>
        <source>Dress</source>
        <translation>连衣裙</translation>
    </message>
    <message>
        <source>Coat</source>
        <translation>外套</translation>
    </message>
    <message>
        <source>Sandal</source>
        <translation>凉鞋</translation>
    </message>
    <message>
        <source>Shirt</source>
        <translation>衬衫</translation>
    </message>
    <message>
        <source>Sneaker</source>
        <translation>运动鞋</translation>
    </message>
    <message>
        <source>Bag</source>
        <translation>包</translation>
    </message>
    <message>
        <source>Ankle boot</source>
        <translation>短靴</translation>
    </message>
    <message>
        <source>Handwritten digits (MNIST)</source>
        <translation>手写数字（MNIST）</translation>
    </message>
    <message>
        <source>Handwritten digits sample</source>
        <translation>手写数字子集</translation>
    </message>
    <message>
        <source>Mistakes</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>Which test images are taken for what; click a cell.</source>
        <translation>哪些测试图片被认成了什么；可单击格子查看。</translation>
    </message>
    <message>
        <source>Textbook: 784-256-10</source>
        <translation>课本：784-256-10</translation>
    </message>
    <message>
        <source>Class notes: from N(0, 1)</source>
        <translation>讲义：从 N(0, 1) 开始</translation>
    </message>
    <message>
        <source>Linear: softmax regression</source>
        <translation>线性：softmax 回归</translation>
    </message>
    <message>
        <source>Perceptron: two classes</source>
        <translation>感知机：两个类别</translation>
    </message>
    <message>
        <source>Overfitting: few images</source>
        <translation>过拟合：少量图片</translation>
    </message>
    <message>
        <source>Best: 784-512-256-10</source>
        <translation>最佳：784-512-256-10</translation>
    </message>
    <message>
        <source>linear</source>
        <translation>线性</translation>
    </message>
    <message>
        <source>Fashion-MNIST sample</source>
        <translation>Fashion-MNIST 子集</translation>
    </message>
    <message>
        <source>Your own images</source>
        <translation>自己的图像</translation>
    </message>
    <message>
        <source>from loaded weights</source>
        <translation>从载入的权重开始</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>Images</source>
        <translation>图像</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Try an image</source>
        <translation>试一试</translation>
    </message>
    <message>
        <source>Draw something, or bring a photo, and see what it is taken for.</source>
        <translation>画点什么或打开一张照片，看看它会被认成什么。</translation>
    </message>
    <message>
        <source>Weights</source>
        <translation>权重</translation>
    </message>
    <message>
        <source>What each unit of the first layer looks for.</source>
        <translation>第一层的每个单元在寻找什么。</translation>
    </message>
    <message>
        <source>Edit the scenes…</source>
        <translation>编辑场景…</translation>
    </message>
    <message>
        <source>Give them captions and actions, and put them in order.</source>
        <translation>为场景添加讲解文字和动作，并排好顺序。</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>单步</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>训练</translation>
    </message>
    <message>
        <source>Make a change</source>
        <translation>作出改动</translation>
    </message>
    <message>
        <source>Show the next line</source>
        <translation>显示下一行</translation>
    </message>
    <message>
        <source>Next stage of Backprop</source>
        <translation>反向传播的下一阶段</translation>
    </message>
    <message>
        <source>Show a line of the proof</source>
        <translation>显示证明的一行</translation>
    </message>
    <message>
        <source>Show the answer</source>
        <translation>揭晓答案</translation>
    </message>
    <message>
        <source>The verdict</source>
        <translation>结论</translation>
    </message>
    <message>
        <source>The best separator</source>
        <translation>最优分离超平面</translation>
    </message>
    <message>
        <source>The total of updates</source>
        <translation>总更新次数</translation>
    </message>
    <message>
        <source>The lines of the proof</source>
        <translation>证明的各行</translation>
    </message>
    <message>
        <source>Title page</source>
        <translation>标题页</translation>
    </message>
    <message>
        <source>Paragraphs</source>
        <translation>正文</translation>
    </message>
    <message>
        <source>Definition</source>
        <translation>定义</translation>
    </message>
    <message>
        <source>Theorem</source>
        <translation>定理</translation>
    </message>
    <message>
        <source>Derivation</source>
        <translation>推导</translation>
    </message>
    <message>
        <source>List</source>
        <translation>列表</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>图片</translation>
    </message>
    <message>
        <source>Next scene</source>
        <translation>下一场景</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>下一课</translation>
    </message>
    <message>
        <source>The end</source>
        <translation>结束</translation>
    </message>
    <message>
        <source>Lesson {number} · {scene} / {count}</source>
        <translation>第 {number} 课 · {scene} / {count}</translation>
    </message>
    <message>
        <source>Your own scenes</source>
        <translation>我的场景</translation>
    </message>
    <message>
        <source>No.</source>
        <translation>编号</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>参数个数</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>用时（秒）</translation>
    </message>
    <message>
        <source>diverged</source>
        <translation>已发散</translation>
    </message>
    <message>
        <source>converged after {count:update|updates}</source>
        <translation>更新 {count} 次后收敛</translation>
    </message>
    <message>
        <source>not converged</source>
        <translation>未收敛</translation>
    </message>
    <message>
        <source>stopped after {count:epoch|epochs}</source>
        <translation>训练 {count} 轮后停止</translation>
    </message>
    <message>
        <source>kept epoch {epoch}</source>
        <translation>保留第 {epoch} 轮</translation>
    </message>
    <message>
        <source>weights not kept</source>
        <translation>未保留权重</translation>
    </message>
    <message>
        <source>stopped, as its weights grow without limit</source>
        <translation>权重无限增大，已停止</translation>
    </message>
    <message>
        <source>stopped at its epoch limit</source>
        <translation>已达最多轮数</translation>
    </message>
    <message>
        <source>The same scaling for all</source>
        <translation>所有模型的缩放方式相同</translation>
    </message>
    <message>
        <source>Standardise for all</source>
        <translation>全部标准化</translation>
    </message>
    <message>
        <source>Standardise for none</source>
        <translation>全部不标准化</translation>
    </message>
    <message>
        <source>Each model&apos;s own scaling</source>
        <translation>各模型用自己的缩放设置</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>对比</translation>
    </message>
    <message>
        <source>The models side by side, in numbers.</source>
        <translation>用数字并排比较各模型。</translation>
    </message>
    <message>
        <source>Features</source>
        <translation>特征</translation>
    </message>
    <message>
        <source>The same points and boundary, as the model sees them.</source>
        <translation>同样的点和边界，在模型眼中的样子。</translation>
    </message>
    <message>
        <source>distance {value}</source>
        <translation>距离 {value}</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>直线</translation>
    </message>
    <message>
        <source>Drag the line or its handles, drag elsewhere to draw a new one, or click a mistake to make it the next update.</source>
        <translation>拖动直线或它的手柄；在别处拖动可画一条新直线；单击误分类点，就用它做下一次更新。</translation>
    </message>
    <message>
        <source>1 and 2 standard deviations</source>
        <translation>1 倍和 2 倍标准差</translation>
    </message>
    <message>
        <source>Bayes</source>
        <translation>贝叶斯</translation>
    </message>
    <message>
        <source>Prior times likelihood, wherever you point.</source>
        <translation>指针所在之处的先验乘以似然。</translation>
    </message>
    <message>
        <source>Loss surface</source>
        <translation>损失曲面</translation>
    </message>
    <message>
        <source>The squared error for every w and b, and the way down.</source>
        <translation>每一组 w 和 b 的平方误差，以及下降的路径。</translation>
    </message>
    <message>
        <source>probability contour</source>
        <translation>概率等高线</translation>
    </message>
    <message>
        <source>Probability</source>
        <translation>概率</translation>
    </message>
    <message>
        <source>How sure the model is, wherever you point.</source>
        <translation>在指针所在之处，模型有多大把握。</translation>
    </message>
    <message>
        <source>Projection</source>
        <translation>投影</translation>
    </message>
    <message>
        <source>The direction along which the classes differ most clearly.</source>
        <translation>各类区别最明显的方向。</translation>
    </message>
    <message>
        <source>What a hidden unit does to its score, and how steeply.</source>
        <translation>隐藏单元如何变换它的得分，变化有多陡。</translation>
    </message>
    <message>
        <source>Backprop</source>
        <translation>反向传播</translation>
    </message>
    <message>
        <source>Follow one point forward to its loss, and the gradients back.</source>
        <translation>跟随一个点前向算出损失，再把梯度反向传回。</translation>
    </message>
    <message>
        <source>Forward: hidden layer {number}</source>
        <translation>前向：隐藏层 {number}</translation>
    </message>
    <message>
        <source>Forward: the output</source>
        <translation>前向：输出</translation>
    </message>
    <message>
        <source>The loss</source>
        <translation>损失</translation>
    </message>
    <message>
        <source>Back: the output&apos;s gradient</source>
        <translation>反向：输出的梯度</translation>
    </message>
    <message>
        <source>Back: hidden layer {number}</source>
        <translation>反向：隐藏层 {number}</translation>
    </message>
    <message>
        <source>Update: the output&apos;s weights</source>
        <translation>更新：输出层的权重</translation>
    </message>
    <message>
        <source>Update: hidden layer {number}</source>
        <translation>更新：隐藏层 {number}</translation>
    </message>
    <message>
        <source>Forward again, with the new weights</source>
        <translation>用新权重再做一次前向传播</translation>
    </message>
    <message>
        <source>Hidden space</source>
        <translation>隐藏空间</translation>
    </message>
    <message>
        <source>Where a hidden layer moves the points to.</source>
        <translation>隐藏层把点移到了哪里。</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>网络</translation>
    </message>
    <message>
        <source>Every unit&apos;s picture of the plane, and the weights between.</source>
        <translation>每个单元眼中的平面，以及单元之间的权重。</translation>
    </message>
    <message>
        <source>Change the two lines</source>
        <translation>修改两条直线</translation>
    </message>
    <message>
        <source>Two lines</source>
        <translation>两条直线</translation>
    </message>
    <message>
        <source>Each point&apos;s side of each line, and the combined answer.</source>
        <translation>每个点在各条直线的哪一侧，以及组合后的结果。</translation>
    </message>
    <message>
        <source>Regression</source>
        <translation>回归</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>硬分类</translation>
    </message>
    <message>
        <source>Soft</source>
        <translation>软分类</translation>
    </message>
    <message>
        <source>Outputs</source>
        <translation>输出</translation>
    </message>
    <message>
        <source>One score as a number, as a class and as a probability.</source>
        <translation>同一个得分，分别作为数值、类别和概率。</translation>
    </message>
    <message>
        <source>floor</source>
        <translation>下界</translation>
    </message>
    <message>
        <source>projection</source>
        <translation>投影</translation>
    </message>
    <message>
        <source>norm</source>
        <translation>范数</translation>
    </message>
    <message>
        <source>ceiling</source>
        <translation>上界</translation>
    </message>
    <message>
        <source>Every point lies at least γ on its own side of the best separator, so an update gains at least ηγ along it:</source>
        <translation>每个样本到最优分离超平面的间隔都不小于 γ，所以每次更新使该方向上的投影至少增加 ηγ：</translation>
    </message>
    <message>
        <source>By Cauchy–Schwarz a projection is no longer than the vector itself, and the best separator has length 1:</source>
        <translation>由柯西–施瓦茨不等式，投影不超过向量的范数，而最优分离超平面的法向量范数为 1：</translation>
    </message>
    <message>
        <source>Only a mistake causes an update, so the middle term is at most 0; and no point is longer than R:</source>
        <translation>只有误分类点才引起更新，所以中间一项不大于 0；而每个样本的范数都不超过 R：</translation>
    </message>
    <message>
        <source>The floor grows faster than the ceiling, but cannot pass it:</source>
        <translation>下界比上界增长得快，却不可能超过上界：</translation>
    </message>
    <message>
        <source>Dual form</source>
        <translation>对偶形式</translation>
    </message>
    <message>
        <source>The same run, told by how often each point caused an update.</source>
        <translation>同一次训练，用每个点引起更新的次数来表示。</translation>
    </message>
    <message>
        <source>after the update</source>
        <translation>更新后</translation>
    </message>
    <message>
        <source>your code</source>
        <translation>你的代码</translation>
    </message>
    <message>
        <source>reference</source>
        <translation>参考实现</translation>
    </message>
    <message>
        <source>this step&apos;s point</source>
        <translation>当前样本</translation>
    </message>
    <message>
        <source>A slice: other columns are at their means</source>
        <translation>切片：其余各列取均值</translation>
    </message>
    <message>
        <source>in the pocket</source>
        <translation>口袋中的直线</translation>
    </message>
    <message>
        <source>in both hulls</source>
        <translation>两凸包的公共点</translation>
    </message>
    <message>
        <source>Proof</source>
        <translation>证明</translation>
    </message>
    <message>
        <source>Why the perceptron must stop, or why it cannot.</source>
        <translation>感知机为什么一定会停，或者为什么停不下来。</translation>
    </message>
    <message>
        <source>The arithmetic of this step, to check against your own.</source>
        <translation>这一步的计算过程，可与你的手算核对。</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>迭代表</translation>
    </message>
    <message>
        <source>Every update so far; click a row to go there.</source>
        <translation>迄今的每次更新；单击一行可跳到那一步。</translation>
    </message>
    <message>
        <source>Plots</source>
        <translation>曲线</translation>
    </message>
    <message>
        <source>Loss and accuracy, drawn large.</source>
        <translation>放大显示损失和准确率。</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>数据点</translation>
    </message>
    <message>
        <source>Type exact values, and change the order of the rows.</source>
        <translation>输入精确的数值，调整各行的顺序。</translation>
    </message>
    <message>
        <source>Point {number}, at {place}</source>
        <translation>第 {number} 个样本 {place}</translation>
    </message>
    <message>
        <source>Point {number}</source>
        <translation>第 {number} 个点</translation>
    </message>
    <message>
        <source>The spot {place}</source>
        <translation>位置 {place}</translation>
    </message>
    <message>
        <source>shown in the panel</source>
        <translation>选中的样本</translation>
    </message>
    <message>
        <source>Standardise</source>
        <translation>标准化</translation>
    </message>
    <message>
        <source>Start again, with each feature at mean 0 and standard deviation 1.</source>
        <translation>把每个特征化为均值 0、标准差 1，重新开始。</translation>
    </message>
    <message>
        <source>Lower the rate</source>
        <translation>降低学习率</translation>
    </message>
    <message>
        <source>Use a tenth of the learning rate.</source>
        <translation>把学习率降为十分之一。</translation>
    </message>
    <message>
        <source>Add a penalty</source>
        <translation>加入正则化</translation>
    </message>
    <message>
        <source>Set the L2 penalty to 0.01.</source>
        <translation>把 L2 正则化系数设为 0.01。</translation>
    </message>
    <message>
        <source>Start at random</source>
        <translation>随机初始化</translation>
    </message>
    <message>
        <source>Forget the weights set by hand, and start from random ones.</source>
        <translation>放弃手动设定的权重，改从随机权重开始。</translation>
    </message>
    <message>
        <source>Use the pocket</source>
        <translation>使用口袋算法</translation>
    </message>
    <message>
        <source>End with the weights that made the fewest mistakes.</source>
        <translation>最终采用误分类最少的那组权重。</translation>
    </message>
    <message>
        <source>Use a larger network</source>
        <translation>换用更大的网络</translation>
    </message>
    <message>
        <source>Switch to a multilayer perceptron that can untangle spirals.</source>
        <translation>换用能解开螺旋的多层感知机。</translation>
    </message>
    <message>
        <source>residual</source>
        <translation>残差</translation>
    </message>
    <message>
        <source>predicted exactly</source>
        <translation>预测值等于真实值</translation>
    </message>
    <message>
        <source>fit</source>
        <translation>拟合</translation>
    </message>
    <message>
        <source>left out: no feature value</source>
        <translation>已略去：特征无定义</translation>
    </message>
    <message>
        <source>not used</source>
        <translation>未使用</translation>
    </message>
    <message>
        <source>Move c</source>
        <translation>移动 c</translation>
    </message>
    <message>
        <source>Click to add a point (right click for the other class), drag a point to move it, or drag the background to pan.</source>
        <translation>单击添加点（右击添加另一类），拖动点可移动它，拖动背景可平移画布。</translation>
    </message>
    <message>
        <source>Spray</source>
        <translation>喷洒</translation>
    </message>
    <message>
        <source>Hold the button down to scatter points around the pointer.</source>
        <translation>按住鼠标，在指针周围撒点。</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>擦除</translation>
    </message>
    <message>
        <source>Click a point to erase it, or sweep over many.</source>
        <translation>单击一个点将它擦除，或拖动扫过多个点。</translation>
    </message>
    <message>
        <source>Relabel</source>
        <translation>改类别</translation>
    </message>
    <message>
        <source>Click a point, or sweep over many, to give the chosen class.</source>
        <translation>单击一个点或拖动扫过多个点，把它们改为所选类别。</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>移动</translation>
    </message>
    <message>
        <source>Drag a box to select points (Shift adds more); then drag them, choose a class for them, or press Delete.</source>
        <translation>拖出方框选择点（按住 Shift 可加选），然后拖动它们、改变类别，或按 Delete 删除。</translation>
    </message>
    <message>
        <source>The number of units in each hidden layer, such as 512, 256; 0 for none.</source>
        <translation>各隐藏层的单元数，如 512, 256；填 0 表示没有隐藏层。</translation>
    </message>
    <message>
        <source>The standard deviation of the starting weights; Glorot and He suit it to the layer.</source>
        <translation>初始权重的标准差；Glorot 和 He 会按各层的大小自动确定。</translation>
    </message>
    <message>
        <source>How many images each update looks at.</source>
        <translation>每次更新用多少张图片。</translation>
    </message>
    <message>
        <source>How many passes to make over the images; 0 only tests.</source>
        <translation>把所有图片过多少遍；填 0 则只测试。</translation>
    </message>
    <message>
        <source>Constant</source>
        <translation>恒定</translation>
    </message>
    <message>
        <source>One cycle</source>
        <translation>单周期</translation>
    </message>
    <message>
        <source>Rate schedule</source>
        <translation>学习率调度</translation>
    </message>
    <message>
        <source>In one cycle, the rate rises to η and then falls to 0 by the end.</source>
        <translation>单周期：学习率先升到 η，到结束时再降为 0。</translation>
    </message>
    <message>
        <source>Dropout</source>
        <translation>随机失活</translation>
    </message>
    <message>
        <source>The chance that a hidden unit is switched off while training.</source>
        <translation>训练时隐藏单元被随机关闭的概率（dropout）。</translation>
    </message>
    <message>
        <source>Weight decay</source>
        <translation>权重衰减</translation>
    </message>
    <message>
        <source>λ: each update also shrinks every weight by ηλ of itself.</source>
        <translation>λ：每次更新还会让每个权重缩小自身的 ηλ 倍。</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>随机种子</translation>
    </message>
    <message>
        <source>Decides the starting weights, the order of the images and dropout.</source>
        <translation>决定初始权重、图片的顺序和随机失活。</translation>
    </message>
    <message>
        <source>Shift and scale all pixels together to mean 0 and standard deviation 1.</source>
        <translation>把所有像素一起平移并缩放，使均值为 0、标准差为 1。</translation>
    </message>
    <message>
        <source>Images used</source>
        <translation>图片数量</translation>
    </message>
    <message>
        <source>How many of the training images to use; with few, a model soon overfits.</source>
        <translation>使用多少张训练图片；图片少时，模型很快就会过拟合。</translation>
    </message>
    <message>
        <source>The share of the training images, such as 0.1, that is not trained on but used to judge each epoch.</source>
        <translation>从训练图片中留出的比例，例如 0.1。这部分不参与训练，只用来评判每一轮。</translation>
    </message>
    <message>
        <source>End with the last weights, or with those that did best on the validation part.</source>
        <translation>结束时采用最后一轮的权重，还是验证集上表现最好的权重。</translation>
    </message>
    <message>
        <source>Shuffle the pixels</source>
        <translation>打乱像素</translation>
    </message>
    <message>
        <source>Rearrange the pixels of every image in the same way, for training and for testing.</source>
        <translation>按同一种方式重新排列每张图片的像素，训练和测试都一样。</translation>
    </message>
    <message>
        <source>, </source>
        <translation>、</translation>
    </message>
    <message>
        <source>{name}: {value}</source>
        <translation>{name}：{value}</translation>
    </message>
    <message>
        <source>Restore this scene</source>
        <translation>还原此场景</translation>
    </message>
    <message>
        <source>Put this scene back as it began.</source>
        <translation>把这个场景还原成开始时的样子。</translation>
    </message>
    <message>
        <source>Return whether y(w·x + b) ≤ 0.

w, x: (d,)   b: a number   y: +1 or -1</source>
        <translation>返回 y(w·x + b) ≤ 0 是否成立。

w, x: (d,)   b: 标量   y: +1 或 -1</translation>
    </message>
    <message>
        <source>Return the new w, b: w + ηyx and b + ηy.

w, x: (d,)   b, eta: numbers   y: +1 or -1</source>
        <translation>返回更新后的 w, b：w + ηyx 和 b + ηy。

w, x: (d,)   b, eta: 标量   y: +1 或 -1</translation>
    </message>
    <message>
        <source>Return dw, db: the gradient of the mean of
(w·x + b - y)² over the n rows x of X.

w, dw: (d,)   b, db: numbers
X: (n, d)   y: (n,)</source>
        <translation>返回 dw, db：对 X 的 n 行 x，
(w·x + b - y)² 的平均值的梯度。

w, dw: (d,)   b, db: 标量
X: (n, d)   y: (n,)</translation>
    </message>
    <message>
        <source>Return p = 1 / (1 + exp(-z)).

z, p: (n,)</source>
        <translation>返回 p = 1 / (1 + exp(-z))。

z, p: (n,)</translation>
    </message>
    <message>
        <source>Return dw, db: the means of (p - y)x and p - y
over the n rows x of X, with p = σ(w·x + b).

w, dw: (d,)   b, db: numbers
X: (n, d)   y: (n,), each 0 or 1</source>
        <translation>返回 dw, db：对 X 的 n 行 x，分别求 (p - y)x
和 p - y 的平均值，其中 p = σ(w·x + b)。

w, dw: (d,)   b, db: 标量
X: (n, d)   y: (n,)，取值为 0 或 1</translation>
    </message>
    <message>
        <source>Return P: exp(Z), with each row divided by its sum.

Z, P: (n, k), for k classes</source>
        <translation>返回 P：exp(Z) 的每一行除以该行之和。

Z, P: (n, k)，k 为类别数</translation>
    </message>
    <message>
        <source>Return the mean of -ln P[i, y[i]] over the rows i,
where P is the softmax of the logits Z.

Z: (n, k)   y: (n,), each from 0 to k - 1</source>
        <translation>返回 -ln P[i, y[i]] 对各行 i 的平均值，
其中 P 是 Z 的 softmax。

Z: (n, k)   y: (n,)，取值为 0 到 k - 1</translation>
    </message>
    <message>
        <source>Return H, Z: for each row x of X, the hidden units
h = tanh(W1 x + b1) and the logits z = W2 h + b2.

W1: (m, d)   b1: (m,)   W2: (k, m)   b2: (k,)
X: (n, d)   H: (n, m)   Z: (n, k)</source>
        <translation>返回 H, Z：对 X 的每一行 x，计算隐藏层
h = tanh(W1 x + b1) 和输出层 z = W2 h + b2。

W1: (m, d)   b1: (m,)   W2: (k, m)   b2: (k,)
X: (n, d)   H: (n, m)   Z: (n, k)</translation>
    </message>
    <message>
        <source>Return dW1, db1, dW2, db2: the gradients of the
mean cross-entropy, each shaped like its weights.

W1: (m, d)   b1: (m,)   W2: (k, m)   b2: (k,)
X: (n, d)   Y: (n, k), one-hot
H: (n, m), tanh(X @ W1.T + b1)
P: (n, k), softmax(H @ W2.T + b2)</source>
        <translation>返回 dW1, db1, dW2, db2：平均交叉熵的梯度，
形状与对应的参数相同。

W1: (m, d)   b1: (m,)   W2: (k, m)   b2: (k,)
X: (n, d)   Y: (n, k)，独热编码
H: (n, m)，tanh(X @ W1.T + b1)
P: (n, k)，softmax(H @ W2.T + b2)</translation>
    </message>
    <message>
        <source>Run starts from zero weights, and takes one step of gradient descent in each epoch.</source>
        <translation>运行时权重从 0 开始，每轮做一步梯度下降。</translation>
    </message>
    <message>
        <source>Run starts 8 tanh units from random weights, and takes one step of gradient descent in each epoch.</source>
        <translation>运行时使用 8 个 tanh 隐藏单元，权重随机初始化，每轮做一步梯度下降。</translation>
    </message>
    <message>
        <source>The perceptron&apos;s test and update</source>
        <translation>感知机的误分类判断与更新</translation>
    </message>
    <message>
        <source>Run starts from w = 0 and b = 0, and goes round the points in row order.</source>
        <translation>运行时从 w = 0、b = 0 开始，按行的顺序循环检验各样本。</translation>
    </message>
    <message>
        <source>The gradient of least squares</source>
        <translation>最小二乘的梯度</translation>
    </message>
    <message>
        <source>The gradient of logistic regression</source>
        <translation>逻辑斯谛回归的梯度</translation>
    </message>
    <message>
        <source>Softmax and cross-entropy</source>
        <translation>softmax 与交叉熵</translation>
    </message>
    <message>
        <source>An MLP&apos;s forward pass</source>
        <translation>多层感知机的前向传播</translation>
    </message>
    <message>
        <source>An MLP&apos;s backward pass</source>
        <translation>多层感知机的反向传播</translation>
    </message>
    <message>
        <source>One step of backpropagation</source>
        <translation>反向传播的一步</translation>
    </message>
    <message>
        <source>R, γ and the bound</source>
        <translation>R、γ 与更新次数的上界</translation>
    </message>
    <message>
        <source>A forward pass</source>
        <translation>前向传播</translation>
    </message>
    <message>
        <source>The direction of LDA</source>
        <translation>LDA 的投影方向</translation>
    </message>
    <message>
        <source>A gradient step of least squares</source>
        <translation>最小二乘的一步梯度下降</translation>
    </message>
    <message>
        <source>A gradient step of logistic regression</source>
        <translation>逻辑斯谛回归的一步梯度下降</translation>
    </message>
    <message>
        <source>The perceptron, primal form</source>
        <translation>感知机的原始形式</translation>
    </message>
    <message>
        <source>The perceptron, dual form</source>
        <translation>感知机的对偶形式</translation>
    </message>
    <message>
        <source>Weights by hand for a truth table</source>
        <translation>手工设计权重：真值表</translation>
    </message>
    <message>
        <source>Weights by hand for XOR</source>
        <translation>手工设计权重：异或</translation>
    </message>
    <message>
        <source>Add to report</source>
        <translation>加入报告</translation>
    </message>
    <message>
        <source>Marks</source>
        <translation>成绩</translation>
    </message>
    <message>
        <source>Common errors</source>
        <translation>常见错误</translation>
    </message>
    <message>
        <source>Files not marked</source>
        <translation>未批改的文件</translation>
    </message>
    <message>
        <source>Student number</source>
        <translation>学号</translation>
    </message>
    <message>
        <source>Student&apos;s name</source>
        <translation>姓名</translation>
    </message>
    <message>
        <source>Total (of {most})</source>
        <translation>总分（满分 {most}）</translation>
    </message>
    <message>
        <source>Q{place}</source>
        <translation>第 {place} 题</translation>
    </message>
    <message>
        <source>Q{place}: {title} (of {most})</source>
        <translation>第 {place} 题：{title}（{most} 分）</translation>
    </message>
    <message>
        <source>Remarks</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>Q{place}: first wrong step</source>
        <translation>第 {place} 题：首个错误步骤</translation>
    </message>
    <message>
        <source>Q{place}: typed there</source>
        <translation>第 {place} 题：该步所填</translation>
    </message>
    <message>
        <source>Q{place}: cause</source>
        <translation>第 {place} 题：错误原因</translation>
    </message>
    <message>
        <source>File name</source>
        <translation>文件名</translation>
    </message>
    <message>
        <source>Saved at</source>
        <translation>保存时间</translation>
    </message>
    <message>
        <source>Students</source>
        <translation>人数</translation>
    </message>
    <message>
        <source>In question</source>
        <translation>题目</translation>
    </message>
    <message>
        <source>At step</source>
        <translation>步骤</translation>
    </message>
    <message>
        <source>Cause</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>Which columns hold the student numbers and the names is not clear. Name them “Student number” and “Name”, or choose them (--number-column, --name-column).</source>
        <translation>无法确定哪一列是学号、哪一列是姓名。请把列名写成“学号”和“姓名”，或者手动选择（--number-column, --name-column）。</translation>
    </message>
    <message>
        <source>The class list has no column “{name}”.</source>
        <translation>名单中没有“{name}”这一列。</translation>
    </message>
    <message>
        <source>The class list has no students.</source>
        <translation>名单中没有学生。</translation>
    </message>
    <message>
        <source>An assignment takes up to {most} students.</source>
        <translation>一份作业最多可布置给 {most} 名学生。</translation>
    </message>
    <message>
        <source>The student number {number} stands on lines {first} and {second} of the class list.</source>
        <translation>学号 {number} 在名单的第 {first} 行和第 {second} 行重复出现。</translation>
    </message>
    <message>
        <source>On line {line} of the class list, “{name}” has no student number.</source>
        <translation>名单第 {line} 行的“{name}”没有学号。</translation>
    </message>
    <message>
        <source>On line {line} of the class list, {number} has no name.</source>
        <translation>名单第 {line} 行的学号 {number} 没有姓名。</translation>
    </message>
    <message>
        <source>On line {line}, a spreadsheet has rounded the student number to {number}. Format that column as text, and export the list again.</source>
        <translation>第 {line} 行的学号被电子表格舍入成了 {number}。请把该列设为文本格式，再重新导出名单。</translation>
    </message>
    <message>
        <source>On line {line} of the class list, the student number or the name is too long.</source>
        <translation>名单第 {line} 行的学号或姓名太长。</translation>
    </message>
    <message>
        <source>These lines name no student, and were left out: {lines}.</source>
        <translation>以下各行不是学生信息，已略过：{lines}。</translation>
    </message>
    <message>
        <source>Read {count:student|students} from “{name}”.</source>
        <translation>已从“{name}”读入 {count} 名学生。</translation>
    </message>
    <message>
        <source>Wrote {count:sheet|sheets} to “{folder}”, with seed {seed}. Keep “{name}” for marking.</source>
        <translation>已把 {count} 份习题单写入“{folder}”，随机种子为 {seed}。请保留“{name}”以便批改。</translation>
    </message>
    <message>
        <source>A title can have up to {most} characters.</source>
        <translation>标题最多 {most} 个字符。</translation>
    </message>
    <message>
        <source>Open the class list first.</source>
        <translation>请先打开学生名单。</translation>
    </message>
    <message>
        <source>Choose at least one question.</source>
        <translation>请至少选择一道题。</translation>
    </message>
    <message>
        <source>There is no question “{name}”. The questions are {names}.</source>
        <translation>没有“{name}”这道题。可选的题目有 {names}。</translation>
    </message>
    <message>
        <source>“{name}” is not an assignment file, or it is damaged.</source>
        <translation>“{name}”不是作业文件，或者已损坏。</translation>
    </message>
    <message>
        <source>“{name}” exists and holds other work. Choose another name, or replace it with --overwrite.</source>
        <translation>“{name}”已存在，且含有其他内容。请换一个名称，或用 --overwrite 覆盖。</translation>
    </message>
    <message>
        <source>“{name}” is named for two different files. Give each a name of its own.</source>
        <translation>两个不同的文件都用了“{name}”这个名称。请分别命名。</translation>
    </message>
    <message>
        <source>Saved “{name}”, which you keep for marking. The {count:sheet|sheets} to hand out are in “{folder}”. Beside it are all of them in one PDF to print, and the key.</source>
        <translation>已保存“{name}”，批改时要用到它。{count} 份习题单在“{folder}”中，旁边还有供打印的合并版 PDF 和参考答案。</translation>
    </message>
    <message>
        <source>Type your student number, as it stands on your sheet.</source>
        <translation>请按习题单上的写法填写学号。</translation>
    </message>
    <message>
        <source>It is not a PDF.</source>
        <translation>不是 PDF 文件。</translation>
    </message>
    <message>
        <source>It is damaged, and cannot be read.</source>
        <translation>文件已损坏，无法读取。</translation>
    </message>
    <message>
        <source>It is locked with a password.</source>
        <translation>文件设有密码。</translation>
    </message>
    <message>
        <source>It holds no answers that the program can read. It may be a scan, or have been printed to a new PDF.</source>
        <translation>文件中没有程序可读取的答案，可能是扫描件，或被重新打印成了 PDF。</translation>
    </message>
    <message>
        <source>It is the question sheet that was handed out, with no typed steps. Ask for the PDF that Hand in saves.</source>
        <translation>这是发下去的习题单，里面没有输入的步骤。请让学生提交用“交作业”保存的 PDF。</translation>
    </message>
    <message>
        <source>It is too large to be a hand-in.</source>
        <translation>文件太大，不像是提交的作业。</translation>
    </message>
    <message>
        <source>It was made by a newer release of Perceptron Lab.</source>
        <translation>文件由更新版本的本程序生成。</translation>
    </message>
    <message>
        <source>It is from {name} ({number}), and has no answers to this assignment.</source>
        <translation>来自 {name}（{number}），但其中没有本次作业的答案。</translation>
    </message>
    <message>
        <source>It is from {name} ({number}), who is not on the class list.</source>
        <translation>来自 {name}（{number}），此人不在名单中。</translation>
    </message>
    <message>
        <source>Missing.</source>
        <translation>未交。</translation>
    </message>
    <message>
        <source>“{name}” may be theirs, but could not be marked.</source>
        <translation>“{name}”可能是该生提交的，但无法批改。</translation>
    </message>
    <message>
        <source>Handed in {count} times; the latest counts.</source>
        <translation>提交了 {count} 次，按最后一次计分。</translation>
    </message>
    <message>
        <source>Handed in {count} times; an earlier one was chosen.</source>
        <translation>提交了 {count} 次，按选定的较早一次计分。</translation>
    </message>
    <message>
        <source>Solved the variant of {name} ({number}).</source>
        <translation>做的是 {name}（{number}）的题目。</translation>
    </message>
    <message>
        <source>Solved variant {variant}, which was given to nobody.</source>
        <translation>做的是第 {variant} 套题，这套题没有发给任何人。</translation>
    </message>
    <message>
        <source>Typed the student number “{number}”, and was found by name and variant.</source>
        <translation>填写的学号是“{number}”，已按姓名和题目编号确认。</translation>
    </message>
    <message>
        <source>Typed the name “{name}”.</source>
        <translation>填写的姓名是“{name}”。</translation>
    </message>
    <message>
        <source>**{handed_in} of {count} handed in.**</source>
        <translation>**{count} 人中有 {handed_in} 人已交。**</translation>
    </message>
    <message>
        <source>**{handed_in} of {count} handed in.** {unmarked:file|files} could not be marked.</source>
        <translation>**{count} 人中有 {handed_in} 人已交。**有 {unmarked} 个文件无法批改。</translation>
    </message>
    <message>
        <source>“{name}” is neither a folder nor a zip file that can be read.</source>
        <translation>“{name}”既不是文件夹，也不是可读取的 zip 文件。</translation>
    </message>
    <message>
        <source>“{name}” holds no files.</source>
        <translation>“{name}”中没有文件。</translation>
    </message>
    <message>
        <source>“{name}” holds more than {most} files. Choose the folder with just the hand-ins.</source>
        <translation>“{name}”中的文件超过 {most} 个。请选择只含学生作业的文件夹。</translation>
    </message>
    <message>
        <source>No hand-in is called “{name}”.</source>
        <translation>没有名为“{name}”的作业。</translation>
    </message>
    <message>
        <source>Saved feedback for {count:student|students} in “{folder}”.</source>
        <translation>已把 {count} 名学生的反馈保存到“{folder}”。</translation>
    </message>
    <message>
        <source>Download the hand-ins from your course platform, and choose their folder or zip file above.</source>
        <translation>请从教学平台下载学生作业，再在上方选择它们所在的文件夹或 zip 文件。</translation>
    </message>
    <message>
        <source>It looks like **&lt; in place of ≤**. A point exactly on the line is a mistake too, or training could never leave w = 0.</source>
        <translation>看起来是**把 ≤ 写成了 &lt;**。恰好落在直线上的点也算误分类，否则训练永远无法离开 w = 0。</translation>
    </message>
    <message>
        <source>It looks like **a wrong sign**. Compare each +, − and inequality with the formula.</source>
        <translation>看起来是**符号写反了**。请对照公式检查每个 +、− 和不等号。</translation>
    </message>
    <message>
        <source>It looks as if **the bias has been forgotten**.</source>
        <translation>看起来是**漏掉了偏置**。</translation>
    </message>
    <message>
        <source>It looks as if **the label y has been left out**.</source>
        <translation>看起来是**漏乘了标签 y**。</translation>
    </message>
    <message>
        <source>It looks as if **the learning rate eta has been left out**.</source>
        <translation>看起来是**漏乘了学习率 eta**。</translation>
    </message>
    <message>
        <source>{name} is n times too large: it looks like **a sum in place of a mean**.</source>
        <translation>{name} 是正确值的 n 倍：看起来是**把平均写成了求和**。</translation>
    </message>
    <message>
        <source>{name} is n times too small: it looks as if it was **divided by n twice**.</source>
        <translation>{name} 只有正确值的 1/n：看起来是**除了两次 n**。</translation>
    </message>
    <message>
        <source>{name} is half of what it should be: **the derivative of a square has a factor 2**.</source>
        <translation>{name} 只有正确值的一半：**平方求导会带出系数 2**。</translation>
    </message>
    <message>
        <source>It looks like **a sum along the wrong axis**. Each row has to add up to 1: use axis=1 and keepdims=True.</source>
        <translation>看起来是**求和的轴不对**。每一行之和应为 1：请用 axis=1 和 keepdims=True。</translation>
    </message>
    <message>
        <source>It looks as if **tanh is missing or misplaced**. The hidden layer has it, and the logits do not.</source>
        <translation>看起来是 **tanh 漏了或放错了位置**。隐藏层要用它，输出层不用。</translation>
    </message>
    <message>
        <source>It looks as if **the derivative of tanh is missing or wrong**. H is already tanh of something, so it is 1 − H².</source>
        <translation>看起来是 **tanh 的导数漏了或写错了**。H 已经是 tanh 的输出，所以导数是 1 − H²。</translation>
    </message>
    <message>
        <source>Line {line} has **the operator * in place of @**. The first multiplies element by element, and the second is the matrix product.</source>
        <translation>第 {line} 行**把 @ 写成了 * 运算符**。前者是矩阵乘法，后者是逐元素相乘。</translation>
    </message>
    <message>
        <source>Two shapes do not fit element by element. Look for * in place of @, a missing .T, or a sum that needs keepdims=True.</source>
        <translation>两个数组的形状无法逐元素运算。请检查是否把 @ 写成了 *、漏了 .T，或求和时需要 keepdims=True。</translation>
    </message>
    <message>
        <source>It looks like **a transposed shape**. In A @ B, A needs as many columns as B has rows: check each .T and the order of the factors.</source>
        <translation>看起来是**形状转置了**。在 A @ B 中，A 的列数必须等于 B 的行数：请检查每个 .T 和相乘的顺序。</translation>
    </message>
    <message>
        <source>{name} has **a transposed shape**: {own} in place of {right}.</source>
        <translation>{name} 的**形状转置了**：应为 {right}，实际是 {own}。</translation>
    </message>
    <message>
        <source>{name} has **the wrong shape**: {own} in place of {right}.</source>
        <translation>{name} 的**形状不对**：应为 {right}，实际是 {own}。</translation>
    </message>
    <message>
        <source>The function **returns nothing**. End it with: return {names}</source>
        <translation>函数**没有返回值**。请在末尾写：return {names}</translation>
    </message>
    <message>
        <source>The function has to return numbers or arrays, in this form: return {names}</source>
        <translation>函数应返回数或数组，形式为：return {names}</translation>
    </message>
    <message>
        <source>It is right for small numbers, so it looks like **an overflow in exp**. exp(z) / (1 + exp(z)) is ∞ / ∞ for a large z, but 1 / (1 + np.exp(-z)) is not.</source>
        <translation>数值小时结果正确，看起来是 **exp 溢出了**。z 很大时 exp(z) / (1 + exp(z)) 会变成 ∞ / ∞，而 1 / (1 + np.exp(-z)) 不会。</translation>
    </message>
    <message>
        <source>It is right for small numbers, so it looks like **an overflow in exp**. First subtract from each row its largest logit, which leaves the softmax as it is.</source>
        <translation>数值小时结果正确，看起来是 **exp 溢出了**。先把每一行减去该行的最大值，softmax 的结果不变。</translation>
    </message>
    <message>
        <source>It is right for small numbers, so it looks like **an overflow in exp**, or the logarithm of a P that was rounded to 0. Subtract from each row its largest logit, and use ln P = Z − ln Σ exp(Z).</source>
        <translation>数值小时结果正确，看起来是 **exp 溢出了**，或对舍入成 0 的 P 取了对数。先把每一行减去该行的最大值，再用 ln P = Z − ln Σ exp(Z)。</translation>
    </message>
    <message>
        <source>It is right for small numbers, so it looks like **an overflow in exp**. np.tanh has none.</source>
        <translation>数值小时结果正确，看起来是 **exp 溢出了**。用 np.tanh 就不会溢出。</translation>
    </message>
    <message>
        <source>**Python cannot read this**: {detail}</source>
        <translation>**Python 无法解析这段代码**：{detail}</translation>
    </message>
    <message>
        <source>**This has a full-width character**, as a Chinese input method types. Type it again in English mode. Python says: {detail}</source>
        <translation>**这里有全角字符**，多半是中文输入法打出来的。请切换到英文重新输入。Python 提示：{detail}</translation>
    </message>
    <message>
        <source>**The code raised an exception.** {detail}</source>
        <translation>**代码抛出了异常。**{detail}</translation>
    </message>
    <message>
        <source>**{function} is not written yet.** Put your code in place of “raise NotImplementedError”.</source>
        <translation>**{function} 还没有写。**请把“raise NotImplementedError”换成你的代码。</translation>
    </message>
    <message>
        <source>**There is no function {function}.** It has to begin with: {head}</source>
        <translation>**找不到函数 {function}。**它的第一行应为：{head}</translation>
    </message>
    <message>
        <source>**The code ended its own process**, as exit() does. Use return to leave a function.</source>
        <translation>**代码自行退出了进程**，例如调用了 exit()。要离开函数请用 return。</translation>
    </message>
    <message>
        <source>**The code asked for input()**, and nobody can type here. Everything that it needs comes in its arguments.</source>
        <translation>**代码调用了 input()**，但这里无法输入。所需的数据都在函数的参数里。</translation>
    </message>
    <message>
        <source>**The code asked for too much memory.** Look for a huge array, or a list that grows for ever.</source>
        <translation>**代码占用的内存过多。**请检查是否有巨大的数组，或不断增长的列表。</translation>
    </message>
    <message>
        <source>**The code was still running after {seconds} seconds**, and was stopped. Look for a loop that never ends.</source>
        <translation>**代码运行 {seconds} 秒后仍未结束**，已被终止。请检查是否有死循环。</translation>
    </message>
    <message>
        <source>**The code crashed Python.** Only its own process has ended, and your work is safe.</source>
        <translation>**代码使 Python 崩溃了。**结束的只是它自己的进程，你的内容没有丢失。</translation>
    </message>
    <message>
        <source>**You stopped the code.**</source>
        <translation>**你已停止运行代码。**</translation>
    </message>
    <message>
        <source>**The process for your code could not be started**: {reason}.</source>
        <translation>**无法启动运行代码的进程**：{reason}。</translation>
    </message>
    <message>
        <source>**All {count} cases pass.**</source>
        <translation>**{count} 个测试用例全部通过。**</translation>
    </message>
    <message>
        <source>**{function} does not give the expected result**, in case {number} of {count}.</source>
        <translation>**{function} 的结果与预期不符**（第 {number} 个用例，共 {count} 个）。</translation>
    </message>
    <message>
        <source>**Every step agrees with the reference.** Check also tries cases that these points may not have.</source>
        <translation>**每一步都与参考实现一致。**“检查”还会测试这些点未必涉及的情况。</translation>
    </message>
    <message>
        <source>**{function} first goes wrong in epoch {number}.**</source>
        <translation>**{function} 在第 {number} 轮首次出错。**</translation>
    </message>
    <message>
        <source>**{function} first goes wrong at update {number}.**</source>
        <translation>**{function} 在第 {number} 次更新时首次出错。**</translation>
    </message>
    <message>
        <source>Line {line}: {fault}</source>
        <translation>第 {line} 行：{fault}</translation>
    </message>
    <message>
        <source>Later in the run: {fault}</source>
        <translation>随后又出现：{fault}</translation>
    </message>
    <message>
        <source>Your result:</source>
        <translation>你的结果：</translation>
    </message>
    <message>
        <source>Expected:</source>
        <translation>预期结果：</translation>
    </message>
    <message>
        <source>The inputs of {function}:</source>
        <translation>{function} 的输入：</translation>
    </message>
    <message>
        <source>Each gradient&apos;s relative difference from finite differences of the loss:</source>
        <translation>各梯度与损失的有限差分之间的相对误差：</translation>
    </message>
    <message>
        <source>The code printed:</source>
        <translation>代码的输出：</translation>
    </message>
    <message>
        <source>The code printed too much. These are the first {count} characters:</source>
        <translation>代码的输出过多，以下是前 {count} 个字符：</translation>
    </message>
    <message>
        <source>The code has changed since this result.</source>
        <translation>得到这个结果之后，代码已有改动。</translation>
    </message>
    <message>
        <source>Write the code on the right. **Run** trains it on these points, and **Check** tries it on test cases.</source>
        <translation>请在右侧编写代码。**运行**会用它在这些点上训练，**检查**会用测试用例检验它。</translation>
    </message>
    <message>
        <source>Your code is running…</source>
        <translation>你的代码正在运行…</translation>
    </message>
    <message>
        <source>These are the starting weights.</source>
        <translation>这是初始权重。</translation>
    </message>
    <message>
        <source>Your code updates on **point {point}**, to w = {w} and b = {b}.</source>
        <translation>你的代码在**第 {point} 个样本**上更新，得到 w = {w}，b = {b}。</translation>
    </message>
    <message>
        <source>This is your code&apos;s model after **epoch {epoch}**.</source>
        <translation>这是你的代码训练**第 {epoch} 轮**后的模型。</translation>
    </message>
    <message>
        <source>**This is the first step at which your code goes wrong.**</source>
        <translation>**你的代码在这一步首次出错。**</translation>
    </message>
    <message>
        <source>**Your code first goes wrong here, on point {point}.**</source>
        <translation>**你的代码在这里首次出错，出错的是第 {point} 个样本。**</translation>
    </message>
    <message>
        <source>**Training broke off** after {count:update|updates}.</source>
        <translation>**训练中断了**，此前共更新 {count} 次。</translation>
    </message>
    <message>
        <source>This run is of **your earlier code**. Press **Run** to try it as it is now.</source>
        <translation>这是**修改前的代码**的运行结果。按**运行**试试现在的代码。</translation>
    </message>
    <message>
        <source>The details are on the right.</source>
        <translation>详情见右侧。</translation>
    </message>
    <message>
        <source>Your code finds no more mistakes, after **{count:update|updates}**.</source>
        <translation>经过 **{count} 次更新**，你的代码再也找不到误分类点。</translation>
    </message>
    <message>
        <source>Your code has trained for all its epochs, with **{count:update|updates}**.</source>
        <translation>你的代码已训练完所有轮次，共 **{count} 次更新**。</translation>
    </message>
    <message>
        <source>Training was cut short after **{count:update|updates}**, since a run is limited in time and in updates.</source>
        <translation>运行的时间和更新次数有限，训练在 **{count} 次更新**后提前结束。</translation>
    </message>
    <message>
        <source>**The weights grew without limit** after {count:update|updates}. If the code is right, lower the learning rate.</source>
        <translation>经过 {count} 次更新，**权重发散了**。如果代码没有错，请调低学习率。</translation>
    </message>
    <message>
        <source>This exercise learns classes, and these points have a numeric target. Choose other data to run it; Check works without.</source>
        <translation>这个练习用于分类，而这些点的目标是数值。要运行请换一份数据；“检查”不需要数据。</translation>
    </message>
    <message>
        <source>This exercise learns two classes, and these points have {count}. Choose other data to run it; Check works without.</source>
        <translation>这个练习用于二分类，而这些点有 {count} 类。要运行请换一份数据；“检查”不需要数据。</translation>
    </message>
    <message>
        <source>Your own code can be run on at most {most} features, and there are {count}.</source>
        <translation>自己写的代码最多能处理 {most} 个特征，现在有 {count} 个。</translation>
    </message>
    <message>
        <source>The code of an exercise may have at most {most} characters.</source>
        <translation>一个练习的代码最多 {most} 个字符。</translation>
    </message>
    <message>
        <source>{name} is not a text file of Python code.</source>
        <translation>{name} 不是 Python 代码的文本文件。</translation>
    </message>
    <message>
        <source>{name} is there already, and may hold your work. Choose another name, or replace it (--overwrite).</source>
        <translation>{name} 已存在，里面可能有你写的内容。请换一个文件名，或覆盖它（--overwrite）。</translation>
    </message>
    <message>
        <source>Press Check first, so that the report has the result for the code as it is now.</source>
        <translation>请先点“检查”，报告里才会有当前代码的检查结果。</translation>
    </message>
    <message>
        <source>This check was run on the student&apos;s computer.</source>
        <translation>此检查是在学生的电脑上运行的。</translation>
    </message>
    <message>
        <source>Degree {degree} would give **{count} features**, and the limit is {limit}. Lower the degree, or use fewer columns.</source>
        <translation>{degree} 次多项式会产生 **{count} 个特征**，而最多只允许 {limit} 个。请降低次数，或少用几列。</translation>
    </message>
    <message>
        <source>Degree {degree} would give **{count} features** for each of {rows} rows, and the limit is {limit} values in all. Lower the degree, or use fewer columns.</source>
        <translation>{degree} 次多项式会使 {rows} 个样本各有 **{count} 个特征**，而数值总数最多为 {limit} 个。请降低次数，或少用几列。</translation>
    </message>
    <message>
        <source>That would take **{count} folds**, and the limit is {limit}. Try 10 folds.</source>
        <translation>这需要 **{count} 折**，而最多只允许 {limit} 折。可以改用 10 折。</translation>
    </message>
    <message>
        <source>{count:training row|training rows} cannot be divided into {folds} folds. Use fewer folds, or add rows.</source>
        <translation>{count} 个训练样本无法分成 {folds} 折。请减少折数，或增加样本。</translation>
    </message>
    <message>
        <source>With one fold held out there are only {most} rows to learn from, not {count}.</source>
        <translation>留出一折后只剩 {most} 个训练样本，不足 {count} 个。</translation>
    </message>
    <message>
        <source>There are only {most} rows to learn from, not {count}.</source>
        <translation>只有 {most} 行可用于训练，不足 {count} 行。</translation>
    </message>
    <message>
        <source>No row of the file&apos;s validation part can be used. Choose a number of folds.</source>
        <translation>文件的验证集中没有可用的行。请选择折数。</translation>
    </message>
    <message>
        <source>These figures are for the usual threshold, not the one on the canvas.</source>
        <translation>这些数字按默认阈值计算，而不是画布上的阈值。</translation>
    </message>
    <message>
        <source>{setting} must be a whole number from 2 to {limit}, or “all”, not “{text}”.</source>
        <translation>{setting}必须是 2 到 {limit} 之间的整数或“all”，不能是“{text}”。</translation>
    </message>
    <message>
        <source>Cross-validation needs two training rows of each class, and “{name}” has only one.</source>
        <translation>交叉验证要求每类至少有两个训练样本，而“{name}”只有一个。</translation>
    </message>
    <message>
        <source>Training **diverged** in {count} of the {folds} folds. Try a lower learning rate.</source>
        <translation>{folds} 折中有 {count} 折训练**发散**。请试试更小的学习率。</translation>
    </message>
    <message>
        <source>The model learns from only **{count} of the {total}** training rows.</source>
        <translation>模型只使用 **{total} 个训练样本中的 {count} 个**。</translation>
    </message>
    <message>
        <source>This model has no such setting. Choose another one.</source>
        <translation>这个模型没有该项设置，请另选一项。</translation>
    </message>
    <message>
        <source>Type from 2 to {most} different values, separated by semicolons.</source>
        <translation>请输入 2 到 {most} 个不同的取值，用分号隔开。</translation>
    </message>
    <message>
        <source>The points changed, so the work on them was stopped.</source>
        <translation>样本已改变，正在进行的计算已停止。</translation>
    </message>
    <message>
        <source>This is the model with **{setting} = {value}**.</source>
        <translation>这是**{setting}为 {value}** 时的模型。</translation>
    </message>
    <message>
        <source>**{count} of {total}** rows were drawn at random for the test part.</source>
        <translation>已从 **{total} 个样本中随机抽取 {count} 个**作为测试集。</translation>
    </message>
    <message>
        <source>The test part is now the **{count:row|rows}** of “{name}”.</source>
        <translation>测试集现在是“{name}”中的 **{count} 个样本**。</translation>
    </message>
    <message>
        <source>“{name}” has no column “{label}”, so its rows cannot be a test part.</source>
        <translation>“{name}”中没有“{label}”列，不能用作测试集。</translation>
    </message>
    <message>
        <source>No row of “{name}” can be tested on: each has a gap, or an unknown class or value.</source>
        <translation>“{name}”中没有可用于测试的行：每行都有缺失值，或含有未知的类别或取值。</translation>
    </message>
    <message>
        <source>Skipped {count:row|rows} of “{name}” with no label, or an unknown class or value.</source>
        <translation>已跳过“{name}”中没有标签、或含有未知类别或取值的 {count} 行。</translation>
    </message>
    <message>
        <source>The earlier test part, {count:row|rows} of “{name}”, is left out.</source>
        <translation>原来的测试集（“{name}”中的 {count} 个样本）不再使用。</translation>
    </message>
    <message>
        <source>There is no prediction for {count:row|rows} of “{name}” with a gap, an unknown value or an undefined feature (first on line {line}).</source>
        <translation>“{name}”中有 {count} 行含缺失值、未知取值或无定义的特征，无法预测（最先出现在第 {line} 行）。</translation>
    </message>
    <message>
        <source>Gaps in {count:row|rows} of “{name}” were filled with the training rows&apos; mean.</source>
        <translation>“{name}”中 {count} 行的缺失值已用训练样本的均值填补。</translation>
    </message>
    <message>
        <source>--predictions needs --predict, which names the table to predict.</source>
        <translation>--predictions 需要与 --predict 同用，后者指定要预测的表格。</translation>
    </message>
    <message>
        <source>“{name}” already exists and does not hold earlier predictions. Choose another name, or add --overwrite.</source>
        <translation>“{name}”已存在，且不是以前的预测结果。请换一个文件名，或加上 --overwrite。</translation>
    </message>
    <message>
        <source>Saved **{count:prediction|predictions}** in “{name}”.</source>
        <translation>已将 **{count} 个预测结果**保存到“{name}”。</translation>
    </message>
    <message>
        <source>**The seed changes nothing here**, since this model draws no random numbers with these settings. One run stands for all.</source>
        <translation>**随机种子在这里不起作用**：在当前设置下，该模型不使用随机数，运行一次即可。</translation>
    </message>
    <message>
        <source>**The seed changed nothing**: all {count} seeds gave exactly the same results.</source>
        <translation>**随机种子没有影响**：{count} 个种子得到的结果完全相同。</translation>
    </message>
    <message>
        <source>{command} is not a known command.</source>
        <translation>不认识命令 {command}。</translation>
    </message>
    <message>
        <source>There is no live value called {name}.</source>
        <translation>没有名为 {name} 的实时数值。</translation>
    </message>
    <message>
        <source>{command} works only between $ signs.</source>
        <translation>{command} 要写在两个 $ 之间才起作用。</translation>
    </message>
    <message>
        <source>This {opening} is never closed.</source>
        <translation>这个 {opening} 没有闭合。</translation>
    </message>
    <message>
        <source>This {closing} closes nothing.</source>
        <translation>这个 {closing} 没有与之配对的开头。</translation>
    </message>
    <message>
        <source>There are two subscripts or superscripts in a row. Group them with braces.</source>
        <translation>连着写了两个下标或两个上标。请用花括号分组。</translation>
    </message>
    <message>
        <source>Something is missing after a command, _ or ^.</source>
        <translation>某个命令、_ 或 ^ 后面缺少内容。</translation>
    </message>
    <message>
        <source>This formula is too long or too deeply nested. Split it.</source>
        <translation>这个公式太长或嵌套太深，请拆开写。</translation>
    </message>
    <message>
        <source>The step function is flat on both sides, so **its derivative is 0** and no gradient gets through: its units and those before them learn nothing. Try a smooth one, such as tanh.</source>
        <translation>阶跃函数两侧都是平的，**导数为 0**，梯度传不过去，所以这一层及其之前的神经元什么也学不到。请换用 tanh 等光滑的激活函数。</translation>
    </message>
    <message>
        <source>On {count:validation point|validation points}, the loss was lowest after epoch {epoch}: {loss}.</source>
        <translation>在 {count} 个验证样本上，第 {epoch} 轮之后的损失最低，为 {loss}。</translation>
    </message>
    <message>
        <source>These are the weights of **epoch {epoch}**, whose loss on {count:validation point|validation points} was the lowest: {loss}.</source>
        <translation>这是**第 {epoch} 轮**的权重，它在 {count} 个验证样本上的损失最低，为 {loss}。</translation>
    </message>
    <message>
        <source>The validation part holds no points, so no epoch can be judged best. Make it larger, or add points.</source>
        <translation>验证集里没有样本，无法判断哪一轮最优。请增大验证集比例，或添加样本。</translation>
    </message>
    <message>
        <source>The network looks **stuck**: its loss has hardly fallen since epoch {epoch}. {cure}</source>
        <translation>训练似乎**停滞**了：从第 {epoch} 轮起，损失几乎没有下降。{cure}</translation>
    </message>
    <message>
        <source>Without a hidden layer that has an activation, it is only a linear model.</source>
        <translation>没有带激活函数的隐藏层，网络就只是一个线性模型。</translation>
    </message>
    <message>
        <source>Hidden units that start alike stay alike. Try Glorot starting weights.</source>
        <translation>初始权重相同的隐藏神经元会始终相同。请试试 Glorot 初始化。</translation>
    </message>
    <message>
        <source>Almost no gradient reaches the first layer. Try fewer layers, another activation or other starting weights.</source>
        <translation>梯度几乎传不到第一层。请试试减少层数，或更换激活函数、初始权重。</translation>
    </message>
    <message>
        <source>Try another seed, more hidden units or another learning rate.</source>
        <translation>请试试换一个随机种子、增加隐藏神经元，或调整学习率。</translation>
    </message>
    <message>
        <source>The name “{name}” has to end in .pptx or .pdf.</source>
        <translation>文件名“{name}”必须以 .pptx 或 .pdf 结尾。</translation>
    </message>
    <message>
        <source>“{name}” has no scenes. Open it, and add some from the Lessons menu.</source>
        <translation>“{name}”里没有场景。请打开它，从“课程”菜单添加场景。</translation>
    </message>
    <message>
        <source>There is no folder “{name}” to write into.</source>
        <translation>文件夹“{name}”不存在，无法写入。</translation>
    </message>
    <message>
        <source>“{name}” was not written by this command, or has been edited since. Give another name, or add --overwrite.</source>
        <translation>“{name}”不是本命令生成的，或生成后被修改过。请换一个文件名，或加上 --overwrite。</translation>
    </message>
    <message>
        <source>“{name}” could not be made: {reason}</source>
        <translation>未能生成“{name}”：{reason}</translation>
    </message>
    <message>
        <source>“{name}” is no picture that can be read. Save it as PNG or JPEG.</source>
        <translation>“{name}”不是可以读取的图片。请另存为 PNG 或 JPEG。</translation>
    </message>
    <message>
        <source>“{name}” has more than {megapixels} million pixels. Make it smaller first.</source>
        <translation>“{name}”超过了 {megapixels} 兆像素。请先把它缩小。</translation>
    </message>
    <message>
        <source>There is no picture on the clipboard.</source>
        <translation>剪贴板里没有图片。</translation>
    </message>
    <message>
        <source>A place in this view stands for many possible rows. To add or move points, choose a **View** that shows columns.</source>
        <translation>在这个视图里，同一个位置对应许多可能的样本。要添加或移动点，请在**视图**中改选以原始列为坐标轴的一种。</translation>
    </message>
    <message>
        <source>Degree</source>
        <translation>多项式次数</translation>
    </message>
    <message>
        <source>Also give the model every product of up to this many features, such as x₁²x₂.</source>
        <translation>把不超过该次数的所有特征乘积（如 x₁²x₂）也作为模型的输入。</translation>
    </message>
    <message>
        <source>Training rows</source>
        <translation>训练样本数</translation>
    </message>
    <message>
        <source>How many of the training rows the model learns from.</source>
        <translation>模型使用多少个训练样本。</translation>
    </message>
    <message>
        <source>Keep this, with its settings, for the PDF that you hand in. You can add a comment.</source>
        <translation>把它连同设置一起保留到要交的 PDF 中，还可以写上说明。</translation>
    </message>
    <message>
        <source>Open the report</source>
        <translation>打开报告</translation>
    </message>
    <message>
        <source>Write your comment, and put the results in order.</source>
        <translation>写说明，并调整各项结果的顺序。</translation>
    </message>
    <message>
        <source>Curves</source>
        <translation>曲线</translation>
    </message>
    <message>
        <source>This run&apos;s curves, and each epoch&apos;s figures.</source>
        <translation>本次训练的曲线，以及每一轮的数值。</translation>
    </message>
    <message>
        <source>Shift and noise</source>
        <translation>平移与噪声</translation>
    </message>
    <message>
        <source>Shift the test images or add noise, and watch the accuracy.</source>
        <translation>平移测试图片或加入噪声，看准确率如何变化。</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>训练记录</translation>
    </message>
    <message>
        <source>Compare your runs in a table and a plot, or sweep a setting.</source>
        <translation>用表格和图比较各次训练，或做参数扫描。</translation>
    </message>
    <message>
        <source>Each update</source>
        <translation>各次更新</translation>
    </message>
    <message>
        <source>Each mistaken image is added to w, or subtracted from it.</source>
        <translation>每遇到一张误分类的图片，就把它加到 w 上，或从 w 中减去。</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>调参</translation>
    </message>
    <message>
        <source>Find the degree, penalty or size that does best on rows it has not seen.</source>
        <translation>找出在没见过的样本上表现最好的次数、正则化系数或网络规模。</translation>
    </message>
    <message>
        <source>{count} folds</source>
        <translation>{count} 折</translation>
    </message>
    <message>
        <source>Leave one out</source>
        <translation>留一法</translation>
    </message>
    <message>
        <source>Validation rows</source>
        <translation>验证集</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>训练集</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>测试集</translation>
    </message>
    <message>
        <source>Cross-validation</source>
        <translation>交叉验证</translation>
    </message>
    <message>
        <source>The rows that the model learnt from.</source>
        <translation>模型用来学习的样本。</translation>
    </message>
    <message>
        <source>The rows that were held out of training.</source>
        <translation>留出、未参与训练的样本。</translation>
    </message>
    <message>
        <source>Cross-validation: each training row is predicted by a model that never saw it.</source>
        <translation>交叉验证：每个训练样本都由一个没见过它的模型来预测。</translation>
    </message>
    <message>
        <source>Evaluate</source>
        <translation>评估</translation>
    </message>
    <message>
        <source>What the model gets wrong, and how it does on unseen rows.</source>
        <translation>模型错在哪里，在没见过的样本上表现如何。</translation>
    </message>
    <message>
        <source>Predict</source>
        <translation>预测</translation>
    </message>
    <message>
        <source>Ask the model about a new row, or about a whole file.</source>
        <translation>让模型预测一个新样本，或整个文件。</translation>
    </message>
    <message>
        <source>Threshold: “{name}” from a probability of {value}</source>
        <translation>阈值：概率不低于 {value} 时判为“{name}”</translation>
    </message>
    <message>
        <source>Threshold: “{name}” from a score of {value}</source>
        <translation>阈值：得分不低于 {value} 时判为“{name}”</translation>
    </message>
    <message>
        <source>score w·x + b</source>
        <translation>得分 w·x + b</translation>
    </message>
    <message>
        <source>the model&apos;s score</source>
        <translation>模型的得分</translation>
    </message>
    <message>
        <source>largest remaining spread</source>
        <translation>其余方差最大的方向</translation>
    </message>
    <message>
        <source>principal component {number} ({share})</source>
        <translation>第 {number} 主成分（{share}）</translation>
    </message>
    <message>
        <source>LDA direction {number}</source>
        <translation>LDA 第 {number} 投影方向</translation>
    </message>
    <message>
        <source>actual {name}</source>
        <translation>{name} 的真实值</translation>
    </message>
    <message>
        <source>predicted {name}</source>
        <translation>{name} 的预测值</translation>
    </message>
    <message>
        <source>residual: actual − predicted</source>
        <translation>残差：真实值 − 预测值</translation>
    </message>
    <message>
        <source>The real score, from {count:feature|features}</source>
        <translation>横轴是由全部 {count} 个特征算出的真实得分</translation>
    </message>
    <message>
        <source>While w = 0 there is no score to show</source>
        <translation>w = 0 时还没有得分可画</translation>
    </message>
    <message>
        <source>From {count:standardised feature|standardised features}</source>
        <translation>由 {count} 个标准化后的特征算出</translation>
    </message>
    <message>
        <source>The model also uses {count:other column|other columns}</source>
        <translation>模型还用到另外 {count} 列</translation>
    </message>
    <message>
        <source>A slice: the other {count} columns are held at their means</source>
        <translation>切片：其余 {count} 列固定在各自的均值</translation>
    </message>
    <message>
        <source>A slice, at {values}</source>
        <translation>切片，位于 {values}</translation>
    </message>
    <message>
        <source>Inputs are standardised for the model</source>
        <translation>模型的输入已标准化</translation>
    </message>
    <message>
        <source>standardised</source>
        <translation>已标准化</translation>
    </message>
    <message>
        <source>Your code</source>
        <translation>你的代码</translation>
    </message>
    <message>
        <source>Write the rule in numpy, and watch your own code learn.</source>
        <translation>用 numpy 实现算法，看自己的代码如何学习。</translation>
    </message>
    <message>
        <source>Curve</source>
        <translation>曲线</translation>
    </message>
    <message>
        <source>Draw any curve as the target. It replaces the points above and below it.</source>
        <translation>随手画一条曲线作为拟合目标。它会替换同一横坐标范围内原有的点。</translation>
    </message>
    <message>
        <source>disc: predicted class</source>
        <translation>底色：预测的类别</translation>
    </message>
    <message>
        <source>training</source>
        <translation>训练</translation>
    </message>
    <message>
        <source>validation</source>
        <translation>验证</translation>
    </message>
    <message>
        <source>Units</source>
        <translation>单元叠加</translation>
    </message>
    <message>
        <source>Each hidden unit&apos;s weighted output, and their sum.</source>
        <translation>每个隐藏单元的加权输出，以及它们的和。</translation>
    </message>
    <message>
        <source>3D</source>
        <translation>三维</translation>
    </message>
    <message>
        <source>The points and the model in three dimensions, to turn.</source>
        <translation>在可旋转的三维空间中观察样本和模型。</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>Principal components</source>
        <translation>主成分</translation>
    </message>
    <message>
        <source>LDA&apos;s directions</source>
        <translation>LDA 投影方向</translation>
    </message>
    <message>
        <source>Predicted against actual</source>
        <translation>预测值与真实值</translation>
    </message>
    <message>
        <source>Two columns</source>
        <translation>任选两列</translation>
    </message>
    <message>
        <source>A slice of the model</source>
        <translation>模型的切片</translation>
    </message>
    <message>
        <source>Grid of pairs</source>
        <translation>散点图矩阵</translation>
    </message>
    <message>
        <source>Points and fit</source>
        <translation>数据点与拟合</translation>
    </message>
    <message>
        <source>How much each feature counts, as a bar.</source>
        <translation>用条形图显示每个特征的权重。</translation>
    </message>
    <message>
        <source>Validation loss</source>
        <translation>验证损失</translation>
    </message>
    <message>
        <source>Validation accuracy</source>
        <translation>验证准确率</translation>
    </message>
    <message>
        <source>Train and test loss</source>
        <translation>训练损失与测试损失</translation>
    </message>
</context>
<context>
    <name>LayerBar</name>
    <message>
        <source>Input</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>输出</translation>
    </message>
    <message>
        <source>Remove a unit; the last one takes its layer along.</source>
        <translation>删除一个单元；删掉最后一个时，这一层也随之删除。</translation>
    </message>
    <message>
        <source>Add a unit to this layer.</source>
        <translation>给这一层添加一个单元。</translation>
    </message>
    <message>
        <source>Choose this layer&apos;s activation.</source>
        <translation>选择这一层的激活函数。</translation>
    </message>
    <message>
        <source>Remove this layer</source>
        <translation>删除这一层</translation>
    </message>
    <message>
        <source>Change the network</source>
        <translation>修改网络</translation>
    </message>
</context>
<context>
    <name>LessonCommands</name>
    <message>
        <source>Lessons</source>
        <translation>课程</translation>
    </message>
    <message>
        <source>Short lessons and whole lectures, ready to play.</source>
        <translation>现成的短课和整堂课，打开就能讲。</translation>
    </message>
    <message>
        <source>Next action</source>
        <translation>下一个动作</translation>
    </message>
    <message>
        <source>Take one action back.</source>
        <translation>退回一个动作。</translation>
    </message>
    <message>
        <source>Previous action</source>
        <translation>上一个动作</translation>
    </message>
    <message>
        <source>Put this scene back as it began.</source>
        <translation>把这个场景还原成开始时的样子。</translation>
    </message>
    <message>
        <source>Restore this scene</source>
        <translation>还原此场景</translation>
    </message>
    <message>
        <source>Restart the lesson</source>
        <translation>重新开始本课</translation>
    </message>
    <message>
        <source>Leave the lesson, and go back to your own work.</source>
        <translation>退出课程，回到你自己的工作。</translation>
    </message>
    <message>
        <source>Back to your own work</source>
        <translation>回到我的工作</translation>
    </message>
    <message>
        <source>Jump to any scene.</source>
        <translation>跳到任意一个场景。</translation>
    </message>
    <message>
        <source>Go to a scene…</source>
        <translation>跳到场景…</translation>
    </message>
    <message>
        <source>Speaker notes</source>
        <translation>演讲者备注</translation>
    </message>
    <message>
        <source>Add this as a scene</source>
        <translation>把当前状态添加为场景</translation>
    </message>
    <message>
        <source>Edit your scenes…</source>
        <translation>编辑我的场景…</translation>
    </message>
    <message>
        <source>Keep back</source>
        <translation>暂时隐藏</translation>
    </message>
</context>
<context>
    <name>LiftedPlane</name>
    <message>
        <source>The (x, 1) plane</source>
        <translation>(x, 1) 平面</translation>
    </message>
</context>
<context>
    <name>MainWindow</name>
    <message>
        <source>untitled</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>Perceptron Lab</source>
        <translation>感知机实验室</translation>
    </message>
    <message>
        <source>Unfinished export</source>
        <translation>导出尚未完成</translation>
    </message>
    <message>
        <source>A file is still being made. Quit without it?</source>
        <translation>还有文件正在生成。要放弃它并退出吗？</translation>
    </message>
</context>
<context>
    <name>Manual</name>
    <message>
        <source>Manual</source>
        <translation>使用手册</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>目录</translation>
    </message>
    <message>
        <source>Choose a page of the manual.</source>
        <translation>选择手册中的一页。</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Press Enter to find the next place.</source>
        <translation>按回车键查找下一处。</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Close this window.</source>
        <translation>关闭此窗口。</translation>
    </message>
    <message>
        <source>This manual comes with the program, in English.</source>
        <translation>本手册随程序提供，目前只有英文版。</translation>
    </message>
    <message>
        <source>That file comes only with the source code.</source>
        <translation>这个文件只随源代码提供。</translation>
    </message>
    <message>
        <source>“{words}” is not in the manual.</source>
        <translation>手册中没有找到“{words}”。</translation>
    </message>
</context>
<context>
    <name>Marker</name>
    <message>
        <source>Open an assignment</source>
        <translation>打开作业文件</translation>
    </message>
    <message>
        <source>Choose a hand-in</source>
        <translation>选择计分的作业</translation>
    </message>
    <message>
        <source>Read the hand-ins</source>
        <translation>读取学生作业</translation>
    </message>
</context>
<context>
    <name>MarkingDialog</name>
    <message>
        <source>Mark an assignment</source>
        <translation>批改作业</translation>
    </message>
    <message>
        <source>Save the spreadsheet…</source>
        <translation>保存成绩表…</translation>
    </message>
    <message>
        <source>The marks with each first wrong step, the common errors, and unread files.</source>
        <translation>包括成绩、每题的首个错误步骤、常见错误和未批改的文件。</translation>
    </message>
    <message>
        <source>Save feedback…</source>
        <translation>保存批改反馈…</translation>
    </message>
    <message>
        <source>A PDF for each student, with their points and their wrong steps.</source>
        <translation>每名学生一个 PDF，列出得分和做错的步骤。</translation>
    </message>
    <message>
        <source>Open an assignment…</source>
        <translation>打开作业文件…</translation>
    </message>
    <message>
        <source>The file that you saved when you made the sheets.</source>
        <translation>生成习题单时保存的那个文件。</translation>
    </message>
    <message>
        <source>Read the hand-ins, just as the course platform downloaded them.</source>
        <translation>直接读取从教学平台下载的作业，无需整理。</translation>
    </message>
    <message>
        <source>Mark a folder…</source>
        <translation>批改文件夹…</translation>
    </message>
    <message>
        <source>Mark a zip file…</source>
        <translation>批改 zip 文件…</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Stop reading.</source>
        <translation>停止读取。</translation>
    </message>
    <message>
        <source>Marks</source>
        <translation>成绩</translation>
    </message>
    <message>
        <source>Common errors</source>
        <translation>常见错误</translation>
    </message>
    <message>
        <source>Files not marked</source>
        <translation>未批改的文件</translation>
    </message>
    <message>
        <source>Handed in twice</source>
        <translation>重复提交</translation>
    </message>
    <message>
        <source>A row for each student on the list.</source>
        <translation>名单上的每名学生占一行。</translation>
    </message>
    <message>
        <source>What went wrong most often.</source>
        <translation>出现得最多的错误。</translation>
    </message>
    <message>
        <source>Choose which of a student&apos;s hand-ins counts.</source>
        <translation>选择按学生的哪一次提交计分。</translation>
    </message>
    <message>
        <source>Files that are damaged, scanned or from somewhere else.</source>
        <translation>已损坏的文件、扫描件和无关的文件。</translation>
    </message>
    <message>
        <source>First open the assignment that you set.</source>
        <translation>请先打开布置作业时保存的作业文件。</translation>
    </message>
    <message>
        <source>{title}: {count:student|students}, seed {seed}</source>
        <translation>{title}：{count} 名学生，随机种子 {seed}</translation>
    </message>
    <message>
        <source>Assignment</source>
        <translation>作业</translation>
    </message>
    <message>
        <source>({points:point|points})</source>
        <translation>（{points} 分）</translation>
    </message>
    <message>
        <source>Open an assignment</source>
        <translation>打开作业文件</translation>
    </message>
    <message>
        <source>Assignments</source>
        <translation>作业文件</translation>
    </message>
    <message>
        <source>The hand-ins</source>
        <translation>学生提交的作业</translation>
    </message>
    <message>
        <source>Zip files</source>
        <translation>zip 文件</translation>
    </message>
    <message>
        <source>{title}-marks</source>
        <translation>{title}-成绩</translation>
    </message>
    <message>
        <source>Spreadsheets</source>
        <translation>电子表格</translation>
    </message>
    <message>
        <source>Where to put the feedback&apos;s folder</source>
        <translation>选择反馈文件夹的存放位置</translation>
    </message>
    <message>
        <source>{title}-feedback</source>
        <translation>{title}-批改反馈</translation>
    </message>
</context>
<context>
    <name>MarkupBox</name>
    <message>
        <source>Formula</source>
        <translation>公式</translation>
    </message>
    <message>
        <source>Insert a LaTeX formula to start from.</source>
        <translation>插入一个 LaTeX 公式模板。</translation>
    </message>
    <message>
        <source>Live value</source>
        <translation>实时数值</translation>
    </message>
    <message>
        <source>Insert a number that follows the run and any edits.</source>
        <translation>插入一个随训练和修改自动更新的数值。</translation>
    </message>
    <message>
        <source>Fraction</source>
        <translation>分式</translation>
    </message>
    <message>
        <source>Sum</source>
        <translation>求和</translation>
    </message>
    <message>
        <source>Hat</source>
        <translation>帽子符号</translation>
    </message>
    <message>
        <source>Norm</source>
        <translation>范数</translation>
    </message>
    <message>
        <source>On a line of its own</source>
        <translation>独占一行的公式</translation>
    </message>
    <message>
        <source>Cases</source>
        <translation>分段函数</translation>
    </message>
    <message>
        <source>Aligned lines</source>
        <translation>多行对齐</translation>
    </message>
    <message>
        <source>The preview has the numbers that the window shows now.</source>
        <translation>预览里的数值取自窗口当前的状态。</translation>
    </message>
    <message>
        <source>Write **bold**, and LaTeX between $ signs.</source>
        <translation>用 **…** 加粗，LaTeX 写在两个 $ 之间。</translation>
    </message>
    <message>
        <source>{language}, line {line}: {fault}</source>
        <translation>{language}第 {line} 行：{fault}</translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Canvas</source>
        <translation>画布(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Train</source>
        <translation>训练(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Lessons</source>
        <translation>课程(&amp;L)</translation>
    </message>
    <message>
        <source>Home&amp;work</source>
        <translation>作业(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation>最近打开(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>新建(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>打开(&amp;O)…</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>另存为(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>撤销(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>重做(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Paste a table</source>
        <translation>粘贴表格(&amp;P)</translation>
    </message>
    <message>
        <source>Check how the table was read…</source>
        <translation>检查表格的读取方式…</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>使用手册(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Keyboard shortcuts</source>
        <translation>键盘快捷键(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Check this computer…</source>
        <translation>检查这台电脑(&amp;C)…</translation>
    </message>
    <message>
        <source>Open the &amp;log folder</source>
        <translation>打开日志文件夹(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;About</source>
        <translation>关于(&amp;A)</translation>
    </message>
    <message>
        <source>Clear this list</source>
        <translation>清空列表</translation>
    </message>
</context>
<context>
    <name>MetricsCard</name>
    <message>
        <source>Loss</source>
        <translation>损失</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>准确率</translation>
    </message>
    <message>
        <source>Typical error</source>
        <translation>典型误差</translation>
    </message>
    <message>
        <source>The square root of the mean squared error, in the target&apos;s own units.</source>
        <translation>均方误差的平方根，单位与目标值相同。</translation>
    </message>
    <message>
        <source>√Loss</source>
        <translation>√损失</translation>
    </message>
    <message>
        <source>train</source>
        <translation>训练</translation>
    </message>
    <message>
        <source>test</source>
        <translation>测试</translation>
    </message>
    <message>
        <source>validation</source>
        <translation>验证</translation>
    </message>
    <message>
        <source>best</source>
        <translation>最优</translation>
    </message>
    <message>
        <source>test {value}</source>
        <translation>测试 {value}</translation>
    </message>
    <message>
        <source>Accuracy here is at the usual threshold.</source>
        <translation>此处的准确率按默认阈值计算。</translation>
    </message>
    <message>
        <source>Only the result of fitting is shown, so there are no curves.</source>
        <translation>这里只显示拟合的结果，所以没有曲线。</translation>
    </message>
    <message>
        <source>{count:training point|training points}</source>
        <translation>{count} 个训练点</translation>
    </message>
    <message>
        <source>{count}, since every score is 0</source>
        <translation>{count} 个，因为得分全是 0</translation>
    </message>
    <message>
        <source>Mistakes</source>
        <translation>误分类</translation>
    </message>
</context>
<context>
    <name>MistakesView</name>
    <message>
        <source>The images of this cell</source>
        <translation>这一格的图片</translation>
    </message>
    <message>
        <source>The matrix fills in after the first epoch.</source>
        <translation>第一轮结束后才会显示矩阵。</translation>
    </message>
    <message>
        <source>The test images</source>
        <translation>测试图片</translation>
    </message>
    <message>
        <source>Rows: the true class. Columns: the predicted class.</source>
        <translation>行：真实类别。列：预测类别。</translation>
    </message>
    <message>
        <source>{count} of “{true}” recognised</source>
        <translation>{count} 张“{true}”识别正确</translation>
    </message>
    <message>
        <source>{count} of “{true}” taken for “{predicted}”</source>
        <translation>{count} 张“{true}”被认成“{predicted}”</translation>
    </message>
</context>
<context>
    <name>ModelCard</name>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>What learns from the points.</source>
        <translation>用什么模型来学习这些点。</translation>
    </message>
    <message>
        <source>Step by</source>
        <translation>单步单位</translation>
    </message>
    <message>
        <source>How far one step goes.</source>
        <translation>按一次“单步”前进多少。</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>随机种子</translation>
    </message>
    <message>
        <source>Decides the starting weights and the order of the points.</source>
        <translation>决定初始权重和点的顺序。</translation>
    </message>
    <message>
        <source>New seed</source>
        <translation>换个种子</translation>
    </message>
    <message>
        <source>Start again from other random weights, in another order.</source>
        <translation>换一组随机权重和顺序，重新开始。</translation>
    </message>
    <message>
        <source>Choose a model</source>
        <translation>选择模型</translation>
    </message>
    <message>
        <source>Change a setting</source>
        <translation>修改设置</translation>
    </message>
</context>
<context>
    <name>MoveTool</name>
    <message>
        <source>Move points</source>
        <translation>移动多个点</translation>
    </message>
</context>
<context>
    <name>Navigator</name>
    <message>
        <source>Restore this scene</source>
        <translation>还原此场景</translation>
    </message>
    <message>
        <source>Restart the lesson</source>
        <translation>重新开始本课</translation>
    </message>
    <message>
        <source>Previous action</source>
        <translation>上一个动作</translation>
    </message>
    <message>
        <source>Next action</source>
        <translation>下一个动作</translation>
    </message>
</context>
<context>
    <name>NetworkPanel</name>
    <message>
        <source>Remove the last hidden layer.</source>
        <translation>删除最后一个隐藏层。</translation>
    </message>
    <message>
        <source>Add a hidden layer.</source>
        <translation>添加一个隐藏层。</translation>
    </message>
    <message>
        <source>First-layer lines</source>
        <translation>第一层的直线</translation>
    </message>
    <message>
        <source>Draw on the canvas where each first-layer unit&apos;s score is 0.</source>
        <translation>在画布上画出第一层各单元得分为 0 的位置。</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>网络</translation>
    </message>
    <message>
        <source>{count:hidden layer|hidden layers}</source>
        <translation>{count} 个隐藏层</translation>
    </message>
    <message>
        <source>first-layer unit</source>
        <translation>第一层单元</translation>
    </message>
    <message>
        <source>Shaded by one unit: {name}</source>
        <translation>底色来自单个单元：{name}</translation>
    </message>
    <message>
        <source>input {unit}</source>
        <translation>输入 {unit}</translation>
    </message>
    <message>
        <source>output {unit}</source>
        <translation>输出 {unit}</translation>
    </message>
    <message>
        <source>layer {layer}, unit {unit}</source>
        <translation>第 {layer} 层单元 {unit}</translation>
    </message>
    <message>
        <source>off</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>dead</source>
        <translation>失活</translation>
    </message>
    <message>
        <source>w = {weight}, from {source} to {unit}. Click to change it.</source>
        <translation>w = {weight}（{source} → {unit}）。单击可修改。</translation>
    </message>
    <message>
        <source>The canvas shows {name}: blue is high and orange low.</source>
        <translation>画布显示的是{name}：蓝色为高，橙色为低。</translation>
    </message>
    <message>
        <source>Dead, giving one value for all points: {count:unit|units}.</source>
        <translation>有 {count} 个单元失活，对所有点都给出同一个值。</translation>
    </message>
    <message>
        <source>Copies: {count} (“= h₁” is a copy of unit 1).</source>
        <translation>有 {count} 个副本（“= h₁”表示单元 1 的副本）。</translation>
    </message>
    <message>
        <source>Point at a unit to see it on the canvas. Click a unit or a link to change it.</source>
        <translation>指向一个单元，可在画布上查看它。单击单元或连线可以修改。</translation>
    </message>
    <message>
        <source>Type a number and press Enter.</source>
        <translation>输入一个数后按 Enter。</translation>
    </message>
    <message>
        <source>Switch off</source>
        <translation>关闭此单元</translation>
    </message>
    <message>
        <source>The unit gives 0, as if it were not there.</source>
        <translation>该单元输出 0，如同不存在。</translation>
    </message>
    <message>
        <source>Switch a unit</source>
        <translation>开关单元</translation>
    </message>
</context>
<context>
    <name>Neuron</name>
    <message>
        <source>Neuron</source>
        <translation>神经元</translation>
    </message>
    <message>
        <source>sum</source>
        <translation>求和</translation>
    </message>
    <message>
        <source>output</source>
        <translation>输出</translation>
    </message>
</context>
<context>
    <name>NotesEditor</name>
    <message>
        <source>Speaker notes</source>
        <translation>演讲者备注</translation>
    </message>
    <message>
        <source>Only you see these: on your own display, and in the notes of exported slides.</source>
        <translation>备注只给你自己看：显示在你的屏幕上，也写入导出幻灯片的备注栏。</translation>
    </message>
</context>
<context>
    <name>OrderButtons</name>
    <message>
        <source>Move up</source>
        <translation>上移</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>下移</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
</context>
<context>
    <name>OutputsPanel</name>
    <message>
        <source>this model</source>
        <translation>当前模型</translation>
    </message>
    <message>
        <source>The score s is the lead of class “{name}” over its best rival.</source>
        <translation>得分 s 是“{name}”类比其余类别中最高者多出的部分。</translation>
    </message>
    <message>
        <source>One score:</source>
        <translation>同一个得分：</translation>
    </message>
    <message>
        <source>The score s is the logarithm of the odds of the second class.</source>
        <translation>得分 s 是第二类的对数几率。</translation>
    </message>
</context>
<context>
    <name>OwnScenes</name>
    <message>
        <source>Scene {number}</source>
        <translation>场景 {number}</translation>
    </message>
    <message>
        <source>Edit the scenes</source>
        <translation>编辑场景</translation>
    </message>
</context>
<context>
    <name>Pad</name>
    <message>
        <source>Drawing pad</source>
        <translation>画板</translation>
    </message>
    <message>
        <source>Paint with the left button; the right one erases.</source>
        <translation>左键绘画，右键擦除。</translation>
    </message>
</context>
<context>
    <name>PageButtons</name>
    <message>
        <source>Earlier</source>
        <translation>上一阶段</translation>
    </message>
    <message>
        <source>Go to the page before.</source>
        <translation>转到上一页。</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>稍后</translation>
    </message>
    <message>
        <source>Go to the next page.</source>
        <translation>转到下一页。</translation>
    </message>
    <message>
        <source>{first} to {last} of {total}</source>
        <translation>{first}–{last}，共 {total}</translation>
    </message>
</context>
<context>
    <name>PageEditor</name>
    <message>
        <source>Kind of page</source>
        <translation>页面类型</translation>
    </message>
    <message>
        <source>What the page states.</source>
        <translation>这一页讲的是哪类内容。</translation>
    </message>
    <message>
        <source>Beside the canvas</source>
        <translation>与画布并排</translation>
    </message>
    <message>
        <source>Keep the live picture in sight, to its left.</source>
        <translation>在页面左边保留可操作的画布。</translation>
    </message>
    <message>
        <source>Line by line</source>
        <translation>逐行显示</translation>
    </message>
    <message>
        <source>Add an action for each line after the first.</source>
        <translation>从第二行起，每行添加一个动作。</translation>
    </message>
    <message>
        <source>Heading</source>
        <translation>小标题</translation>
    </message>
    <message>
        <source>It is kept inside the project, made smaller if it is over 2 MB.</source>
        <translation>图片保存在项目里，超过 2 MB 会自动缩小。</translation>
    </message>
    <message>
        <source>Choose a picture…</source>
        <translation>选择图片…</translation>
    </message>
    <message>
        <source>Paste a picture</source>
        <translation>粘贴图片</translation>
    </message>
    <message>
        <source>The page&apos;s text</source>
        <translation>页面文字</translation>
    </message>
    <message>
        <source>No page</source>
        <translation>没有页面</translation>
    </message>
    <message>
        <source>A page states something, as a slide does. Choose a kind to give this scene one.</source>
        <translation>页面就像一张幻灯片，用来陈述内容。选择一种类型，即可为这个场景添加页面。</translation>
    </message>
    <message>
        <source>The scene&apos;s title is shown large, with this text under it.</source>
        <translation>场景标题以大字显示，这里的文字排在它下方。</translation>
    </message>
    <message>
        <source>Write one step on each line, as in: $a &amp;= b$ the reason. The steps line up at &amp;.</source>
        <translation>每行写一步，例如：$a &amp;= b$ 理由。各步在 &amp; 处对齐。</translation>
    </message>
    <message>
        <source>Each line is an item. Begin it with 1. to number it.</source>
        <translation>每行一项。以 1. 开头即为编号项。</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>图片</translation>
    </message>
    <message>
        <source>Choose a picture</source>
        <translation>选择图片</translation>
    </message>
</context>
<context>
    <name>PageView</name>
    <message>
        <source>Page</source>
        <translation>页面</translation>
    </message>
</context>
<context>
    <name>PairGrid</name>
    <message>
        <source>Pairs of columns</source>
        <translation>散点图矩阵</translation>
    </message>
    <message>
        <source>Change an axis</source>
        <translation>更换坐标轴</translation>
    </message>
    <message>
        <source>Click a plot to see it large.</source>
        <translation>单击一幅小图即可放大。</translation>
    </message>
    <message>
        <source>Each plot has {name} going up. Click one to see it large.</source>
        <translation>各图的纵轴都是 {name}。单击一幅即可放大。</translation>
    </message>
    <message>
        <source>The {count} most telling of {total} columns</source>
        <translation>{total} 列中与标签关系最密切的 {count} 列</translation>
    </message>
    <message>
        <source>A sample of {count} of {total} rows</source>
        <translation>从 {total} 行中抽取的 {count} 行</translation>
    </message>
</context>
<context>
    <name>Panel</name>
    <message>
        <source>This fills in once there is something to learn.</source>
        <translation>有了可学习的数据，这里才会显示内容。</translation>
    </message>
</context>
<context>
    <name>PointResults</name>
    <message>
        <source>Comparison</source>
        <translation>模型对比</translation>
    </message>
    <message>
        <source>{source}: {count:point|points}</source>
        <translation>{source}：{count} 个点</translation>
    </message>
    <message>
        <source>{source}: {count:point|points}, {test} of them held out for testing</source>
        <translation>{source}：{count} 个点，其中 {test} 个留作测试</translation>
    </message>
    <message>
        <source>Drawn by hand</source>
        <translation>手绘数据</translation>
    </message>
    <message>
        <source>Features: {names}</source>
        <translation>特征：{names}</translation>
    </message>
    <message>
        <source>Test file: {name}</source>
        <translation>测试文件：{name}</translation>
    </message>
    <message>
        <source>Model: {name}</source>
        <translation>模型：{name}</translation>
    </message>
    <message>
        <source>Seed: {seed}</source>
        <translation>随机种子：{seed}</translation>
    </message>
    <message>
        <source>{point} (test)</source>
        <translation>{point}（测试）</translation>
    </message>
    <message>
        <source>By hand, in the primal form</source>
        <translation>手算：原始形式</translation>
    </message>
    <message>
        <source>By hand, in the dual form</source>
        <translation>手算：对偶形式</translation>
    </message>
    <message>
        <source>Perceptron</source>
        <translation>感知机</translation>
    </message>
    <message>
        <source>Order: {order}</source>
        <translation>选点顺序：{order}</translation>
    </message>
    <message>
        <source>Code: {code}</source>
        <translation>题目编号：{code}</translation>
    </message>
    <message>
        <source>check</source>
        <translation>批改</translation>
    </message>
    <message>
        <source>updates</source>
        <translation>更新次数</translation>
    </message>
</context>
<context>
    <name>PointTable</name>
    <message>
        <source>Table of points</source>
        <translation>数据点表</translation>
    </message>
    <message>
        <source>Add a row</source>
        <translation>添加一行</translation>
    </message>
    <message>
        <source>Add a point and type its values.</source>
        <translation>添加一个点并输入它的数值。</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>上移</translation>
    </message>
    <message>
        <source>Move the selected rows up.</source>
        <translation>把所选的行上移。</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>下移</translation>
    </message>
    <message>
        <source>Move the selected rows down.</source>
        <translation>把所选的行下移。</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Erase the selected rows.</source>
        <translation>删除所选的行。</translation>
    </message>
    <message>
        <source>Add a point</source>
        <translation>添加点</translation>
    </message>
    <message>
        <source>Reorder</source>
        <translation>调整顺序</translation>
    </message>
</context>
<context>
    <name>PointTool</name>
    <message>
        <source>Move a point</source>
        <translation>移动点</translation>
    </message>
    <message>
        <source>Add a point</source>
        <translation>添加点</translation>
    </message>
</context>
<context>
    <name>PointedPanel</name>
    <message>
        <source>Point at the canvas to work out another.</source>
        <translation>指向画布上的其他位置，即可计算那里的结果。</translation>
    </message>
    <message>
        <source>A feature is undefined here. Point somewhere else.</source>
        <translation>某个特征在这里无定义。请指向别处。</translation>
    </message>
</context>
<context>
    <name>PointsSession</name>
    <message>
        <source>Set weights</source>
        <translation>设置权重</translation>
    </message>
    <message>
        <source>Update on a point</source>
        <translation>用一个样本更新</translation>
    </message>
</context>
<context>
    <name>PointsWorkspace</name>
    <message>
        <source>Compare</source>
        <translation>对比</translation>
    </message>
    <message>
        <source>Show several models side by side on the same points.</source>
        <translation>在同样的点上并排显示几个模型。</translation>
    </message>
</context>
<context>
    <name>PracticeBar</name>
    <message>
        <source>Fit</source>
        <translation>全览</translation>
    </message>
    <message>
        <source>Bring every point into view.</source>
        <translation>显示所有的点。</translation>
    </message>
    <message>
        <source>Hand in</source>
        <translation>交作业</translation>
    </message>
    <message>
        <source>Put your steps in a PDF.</source>
        <translation>把你的步骤生成 PDF。</translation>
    </message>
    <message>
        <source>Stop practising</source>
        <translation>结束练习</translation>
    </message>
    <message>
        <source>Go back to drawing and training; your steps are kept.</source>
        <translation>回到画点和训练；你的步骤会保留。</translation>
    </message>
    <message>
        <source>Problem {code}</source>
        <translation>题目 {code}</translation>
    </message>
    <message>
        <source>Practice by hand</source>
        <translation>手算练习</translation>
    </message>
</context>
<context>
    <name>PracticePanel</name>
    <message>
        <source>The training points</source>
        <translation>训练点</translation>
    </message>
    <message>
        <source>Your steps</source>
        <translation>你的步骤</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>点</translation>
    </message>
    <message>
        <source>The number of the mistake; or click the point.</source>
        <translation>误分类点的编号；也可以单击该点。</translation>
    </message>
    <message>
        <source>The bias after this update.</source>
        <translation>这次更新后的偏置。</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>检查</translation>
    </message>
    <message>
        <source>Check this update (Enter).</source>
        <translation>检查这次更新（Enter）。</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>做完了</translation>
    </message>
    <message>
        <source>Say that no point is a mistake any more.</source>
        <translation>表示已经没有误分类点。</translation>
    </message>
    <message>
        <source>Take back</source>
        <translation>撤回</translation>
    </message>
    <message>
        <source>Remove the last line of the table.</source>
        <translation>删除表格的最后一行。</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>重新开始</translation>
    </message>
    <message>
        <source>Clear your steps, and start from zero.</source>
        <translation>清除你的步骤，从零开始。</translation>
    </message>
    <message>
        <source>These points cannot be worked by hand.</source>
        <translation>这些点无法手算。</translation>
    </message>
    <message>
        <source>x · point {number}</source>
        <translation>x · 点 {number}</translation>
    </message>
    <message>
        <source>Update {count}, from {weights}</source>
        <translation>第 {count} 次更新，当前 {weights}</translation>
    </message>
    <message>
        <source>Every α after this update, with commas, or just the chosen point&apos;s.</source>
        <translation>这次更新后的所有 α，用逗号隔开；也可以只填所选点的 α。</translation>
    </message>
    <message>
        <source>The weights after this update, separated by commas.</source>
        <translation>这次更新后的权重，用逗号隔开。</translation>
    </message>
    <message>
        <source>chosen</source>
        <translation>所选的点</translation>
    </message>
    <message>
        <source>Practice step</source>
        <translation>练习步骤</translation>
    </message>
</context>
<context>
    <name>PredictPanel</name>
    <message>
        <source>Predict a file…</source>
        <translation>预测文件…</translation>
    </message>
    <message>
        <source>Predict each row of a table, and save it with the new columns.</source>
        <translation>预测表格的每一行，并连同新增的列一起保存。</translation>
    </message>
    <message>
        <source>Type a row, or click a place. It is never trained on.</source>
        <translation>输入一个样本，或在画布上点一下。它不会参与训练。</translation>
    </message>
    <message>
        <source>A feature is undefined for this row.</source>
        <translation>对这个样本，有一个特征没有定义。</translation>
    </message>
    <message>
        <source>Predicted {label}</source>
        <translation>{label} 的预测值</translation>
    </message>
    <message>
        <source>The model has not been trained yet.</source>
        <translation>模型还没有训练。</translation>
    </message>
    <message>
        <source>The prediction</source>
        <translation>预测结果</translation>
    </message>
    <message>
        <source>to predict</source>
        <translation>待预测</translation>
    </message>
    <message>
        <source>Choose the rows to predict</source>
        <translation>选择要预测的表格</translation>
    </message>
    <message>
        <source>{name} predicted</source>
        <translation>{name} 预测结果</translation>
    </message>
    <message>
        <source>Save the predictions</source>
        <translation>保存预测结果</translation>
    </message>
</context>
<context>
    <name>PredictionTable</name>
    <message>
        <source>value</source>
        <translation>取值</translation>
    </message>
    <message>
        <source>weight</source>
        <translation>权重</translation>
    </message>
    <message>
        <source>product</source>
        <translation>乘积</translation>
    </message>
    <message>
        <source>bias b</source>
        <translation>偏置 b</translation>
    </message>
    <message>
        <source>sum s</source>
        <translation>总和 s</translation>
    </message>
    <message>
        <source>score s</source>
        <translation>得分 s</translation>
    </message>
    <message>
        <source>score of {name}</source>
        <translation>{name} 的得分</translation>
    </message>
</context>
<context>
    <name>Preview</name>
    <message>
        <source>Label</source>
        <translation>标签列</translation>
    </message>
    <message>
        <source>The column that the model has to predict.</source>
        <translation>模型要预测的那一列。</translation>
    </message>
    <message>
        <source>Choose a column</source>
        <translation>请选择一列</translation>
    </message>
    <message>
        <source>It holds</source>
        <translation>标签类型</translation>
    </message>
    <message>
        <source>Classes to separate, or amounts to fit.</source>
        <translation>是待区分的类别，还是待拟合的数值。</translation>
    </message>
    <message>
        <source>First row</source>
        <translation>首行</translation>
    </message>
    <message>
        <source>Whether the columns have names.</source>
        <translation>各列是否有列名。</translation>
    </message>
    <message>
        <source>Decimal mark</source>
        <translation>小数点</translation>
    </message>
    <message>
        <source>Decides how 1,234 is read.</source>
        <translation>决定 1,234 如何解读。</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>编码</translation>
    </message>
    <message>
        <source>Change it if names look garbled.</source>
        <translation>名称显示为乱码时请更改。</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>工作表</translation>
    </message>
    <message>
        <source>The workbook&apos;s sheet that holds the data.</source>
        <translation>工作簿中存放数据的工作表。</translation>
    </message>
    <message>
        <source>Rows with gaps</source>
        <translation>有缺失值的行</translation>
    </message>
    <message>
        <source>Skip them, or fill each gap with its column&apos;s mean over the training rows.</source>
        <translation>跳过这些行，或用该列在训练集上的均值填补。</translation>
    </message>
    <message>
        <source>Test part</source>
        <translation>测试集</translation>
    </message>
    <message>
        <source>Which of the file&apos;s own parts is held out for testing.</source>
        <translation>把文件中的哪一部分留作测试集。</translation>
    </message>
    <message>
        <source>Features</source>
        <translation>特征</translation>
    </message>
    <message>
        <source>The columns to learn from.</source>
        <translation>用来学习的列。</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>The classes whose rows are kept.</source>
        <translation>保留哪些类别的行。</translation>
    </message>
    <message>
        <source>The first rows</source>
        <translation>前几行</translation>
    </message>
    <message>
        <source>Use this</source>
        <translation>使用这些数据</translation>
    </message>
    <message>
        <source>Put these points on the canvas.</source>
        <translation>把这些点放到画布上。</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Keep the present points.</source>
        <translation>保留现有的点。</translation>
    </message>
    <message>
        <source>Pasted cells</source>
        <translation>粘贴的单元格</translation>
    </message>
    <message>
        <source>How “{name}” is read</source>
        <translation>“{name}”的读取方式</translation>
    </message>
    <message>
        <source>Amounts</source>
        <translation>数值</translation>
    </message>
    <message>
        <source>{name} ({count})</source>
        <translation>{name}（{count}）</translation>
    </message>
    <message>
        <source>Skip them</source>
        <translation>跳过</translation>
    </message>
    <message>
        <source>Fill with the mean</source>
        <translation>用均值填补</translation>
    </message>
    <message>
        <source>Guess</source>
        <translation>自动判断</translation>
    </message>
    <message>
        <source>Names</source>
        <translation>列名</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>数据</translation>
    </message>
    <message>
        <source>Point: 0.5</source>
        <translation>句点：0.5</translation>
    </message>
    <message>
        <source>Comma: 0,5</source>
        <translation>逗号：0,5</translation>
    </message>
    <message>
        <source>text feature</source>
        <translation>文本特征</translation>
    </message>
    <message>
        <source>LABEL</source>
        <translation>标签</translation>
    </message>
    <message>
        <source>feature</source>
        <translation>特征</translation>
    </message>
    <message>
        <source>text, left out</source>
        <translation>文本，已略去</translation>
    </message>
    <message>
        <source>id, left out</source>
        <translation>编号，已略去</translation>
    </message>
    <message>
        <source>train or test</source>
        <translation>训练/测试标记</translation>
    </message>
    <message>
        <source>left out</source>
        <translation>已略去</translation>
    </message>
</context>
<context>
    <name>ProbabilityBars</name>
    <message>
        <source>Probabilities</source>
        <translation>概率</translation>
    </message>
</context>
<context>
    <name>ProbabilityPanel</name>
    <message>
        <source>The sigmoid</source>
        <translation>sigmoid 函数</translation>
    </message>
</context>
<context>
    <name>ProjectionPanel</name>
    <message>
        <source>Histograms along the direction</source>
        <translation>沿该方向的直方图</translation>
    </message>
    <message>
        <source>points</source>
        <translation>点数</translation>
    </message>
    <message>
        <source>LDA seeks the w that sets the means far apart and keeps each class narrow. The cut is midway between the means.</source>
        <translation>线性判别分析寻找这样的 w：让两类的均值尽量远，每类内部尽量集中。阈值在两个均值的正中间。</translation>
    </message>
    <message>
        <source>This is the best single direction, cut midway between the means. The model also uses the others, and takes the nearest mean.</source>
        <translation>这是最好的单个方向，阈值在均值的正中间。模型还会用到其他方向，并归入均值最近的一类。</translation>
    </message>
    <message>
        <source>cut</source>
        <translation>阈值</translation>
    </message>
    <message>
        <source>direction w</source>
        <translation>方向 w</translation>
    </message>
</context>
<context>
    <name>ProofPanel</name>
    <message>
        <source>Restart</source>
        <translation>重新开始</translation>
    </message>
    <message>
        <source>Start again from zero.</source>
        <translation>从零重新开始。</translation>
    </message>
    <message>
        <source>The length of the longest point (x, 1).</source>
        <translation>所有样本 (x, 1) 中最大的范数。</translation>
    </message>
    <message>
        <source>The margin of the best separator, with b counted in its length.</source>
        <translation>最优分离超平面的间隔，其中 b 也计入范数。</translation>
    </message>
    <message>
        <source>The most updates that the perceptron can make on these points.</source>
        <translation>感知机在这些点上更新次数的上界。</translation>
    </message>
    <message>
        <source>The best separator (w, b), scaled to length 1.</source>
        <translation>最优分离超平面的 (w, b)，已缩放到范数为 1。</translation>
    </message>
    <message>
        <source>So far</source>
        <translation>目前为止</translation>
    </message>
    <message>
        <source>The four quantities up to this update.</source>
        <translation>到这次更新为止的四个量。</translation>
    </message>
    <message>
        <source>To the bound</source>
        <translation>直到上界</translation>
    </message>
    <message>
        <source>Zoom out to where the floor meets the ceiling.</source>
        <translation>缩小视图，直到看见下界与上界相交。</translation>
    </message>
    <message>
        <source>R and γ</source>
        <translation>R 与 γ</translation>
    </message>
    <message>
        <source>Cone</source>
        <translation>圆锥</translation>
    </message>
    <message>
        <source>See the weights grow inside a cone that narrows.</source>
        <translation>观察权重向量在不断收窄的圆锥内增长。</translation>
    </message>
    <message>
        <source>Click a ≤ to see why it holds.</source>
        <translation>点击 ≤，查看它为什么成立。</translation>
    </message>
    <message>
        <source>See R and γ as lengths.</source>
        <translation>把 R 和 γ 看作长度。</translation>
    </message>
    <message>
        <source>The theorem is about two classes. To see it, remove the others with the pencil above the canvas.</source>
        <translation>这个定理只讨论两个类别。请用画布上方的铅笔按钮删除其他类别。</translation>
    </message>
    <message>
        <source>Working out the margin…</source>
        <translation>正在计算间隔……</translation>
    </message>
    <message>
        <source>best separator</source>
        <translation>最优分离超平面</translation>
    </message>
    <message>
        <source>sets γ</source>
        <translation>决定 γ</translation>
    </message>
    <message>
        <source>sets R</source>
        <translation>决定 R</translation>
    </message>
</context>
<context>
    <name>ProofSpaceView</name>
    <message>
        <source>The space of (x, 1)</source>
        <translation>增广向量 (x, 1) 的空间</translation>
    </message>
    <message>
        <source>Present plane</source>
        <translation>当前平面</translation>
    </message>
    <message>
        <source>The plane ŵ·x̂ = 0 of the present weights.</source>
        <translation>当前权重确定的平面 ŵ·x̂ = 0。</translation>
    </message>
    <message>
        <source>The smallest sphere around the origin that holds every point.</source>
        <translation>以原点为球心、包含全部样本的最小球。</translation>
    </message>
    <message>
        <source>The best separator, and its gap to the nearest points.</source>
        <translation>最优分离超平面，以及它到最近样本的距离。</translation>
    </message>
    <message>
        <source>Edge on</source>
        <translation>侧视</translation>
    </message>
    <message>
        <source>Turn until the plane looks like a line.</source>
        <translation>旋转到平面看起来是一条直线的角度。</translation>
    </message>
    <message>
        <source>If it went on</source>
        <translation>假如继续更新</translation>
    </message>
    <message>
        <source>See how narrow the cone would be after more updates.</source>
        <translation>看看更新更多次之后，圆锥会收得多窄。</translation>
    </message>
    <message>
        <source>height 1</source>
        <translation>高度为 1 的平面</translation>
    </message>
    <message>
        <source>present separator</source>
        <translation>当前分离超平面</translation>
    </message>
    <message>
        <source>best separator</source>
        <translation>最优分离超平面</translation>
    </message>
    <message>
        <source>ŵ must lie in this cone</source>
        <translation>ŵ 必在此圆锥内</translation>
    </message>
    <message>
        <source>at k = {count}</source>
        <translation>k = {count} 时</translation>
    </message>
    <message>
        <source>The cone closes at k = {bound}: it must stop by then.</source>
        <translation>圆锥在 k = {bound} 时闭合，届时训练必已停止。</translation>
    </message>
    <message>
        <source>standardised</source>
        <translation>已标准化</translation>
    </message>
    <message>
        <source>A sample of {count} points</source>
        <translation>抽样显示 {count} 个点</translation>
    </message>
</context>
<context>
    <name>QAbstractFileIconProvider</name>
    <message>
        <source>Folder</source>
        <translation>文件夹</translation>
    </message>
</context>
<context>
    <name>QFileDialog</name>
    <message>
        <source>&amp;Look in:</source>
        <translation>位置(&amp;L)：</translation>
    </message>
    <message>
        <source>Files of &amp;type:</source>
        <translation>文件类型(&amp;T)：</translation>
    </message>
</context>
<context>
    <name>QFileSystemModel</name>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
</context>
<context>
    <name>QuestionPages</name>
    <message>
        <source>There are more rows than you need.</source>
        <translation>表格行数多于所需，不必填满。</translation>
    </message>
    <message>
        <source>step</source>
        <translation>步骤</translation>
    </message>
    <message>
        <source>answer</source>
        <translation>答案</translation>
    </message>
    <message>
        <source>working</source>
        <translation>计算过程</translation>
    </message>
    <message>
        <source>Code: {code}</source>
        <translation>题目编号：{code}</translation>
    </message>
    <message>
        <source>No answer.</source>
        <translation>未作答。</translation>
    </message>
</context>
<context>
    <name>QuestionsDialog</name>
    <message>
        <source>Questions</source>
        <translation>题目</translation>
    </message>
    <message>
        <source>Choose the question to work on.</source>
        <translation>选择要做的题目。</translation>
    </message>
    <message>
        <source>Show the key</source>
        <translation>查看解答</translation>
    </message>
    <message>
        <source>See this question worked out.</source>
        <translation>查看这道题的完整解答。</translation>
    </message>
    <message>
        <source>New numbers</source>
        <translation>换一组数</translation>
    </message>
    <message>
        <source>Practise the same on other numbers.</source>
        <translation>用另一组数练习同样的题型。</translation>
    </message>
    <message>
        <source>Hand in…</source>
        <translation>交作业…</translation>
    </message>
    <message>
        <source>Put your steps in a PDF.</source>
        <translation>把你的步骤生成 PDF。</translation>
    </message>
    <message>
        <source>Open a sheet</source>
        <translation>打开习题单</translation>
    </message>
    <message>
        <source>✓ solved</source>
        <translation>✓ 已做对</translation>
    </message>
    <message>
        <source>— filled in</source>
        <translation>— 已填完</translation>
    </message>
    <message>
        <source>— begun</source>
        <translation>— 未填完</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>练习</translation>
    </message>
    <message>
        <source>Your sheet {code}</source>
        <translation>习题单 {code}</translation>
    </message>
    <message>
        <source>Each step is checked when you press Enter, going on from your own lines.</source>
        <translation>填完一步按回车即可检查，对错按你自己前面写的结果判断。</translation>
    </message>
    <message>
        <source>Your steps are kept as you type, and not checked. Hand in when you finish.</source>
        <translation>输入的步骤会随时记录，但不提示对错。做完后请交作业。</translation>
    </message>
    <message>
        <source>Type a step</source>
        <translation>输入步骤</translation>
    </message>
</context>
<context>
    <name>RegressionTable</name>
    <message>
        <source>Scores</source>
        <translation>评价指标</translation>
    </message>
    <message>
        <source>rows</source>
        <translation>样本数</translation>
    </message>
    <message>
        <source>mean squared error</source>
        <translation>均方误差</translation>
    </message>
    <message>
        <source>its square root</source>
        <translation>均方根误差</translation>
    </message>
    <message>
        <source>mean absolute error</source>
        <translation>平均绝对误差</translation>
    </message>
</context>
<context>
    <name>RelabelTool</name>
    <message>
        <source>Relabel</source>
        <translation>改类别</translation>
    </message>
</context>
<context>
    <name>ReplayTimeline</name>
    <message>
        <source>Go one step back.</source>
        <translation>后退一步。</translation>
    </message>
    <message>
        <source>Go one step on.</source>
        <translation>前进一步。</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>后退</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>播放</translation>
    </message>
    <message>
        <source>Play this run, or pause.</source>
        <translation>播放或暂停这次训练。</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>单步</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>时间轴</translation>
    </message>
    <message>
        <source>Drag to any step of this run.</source>
        <translation>拖到本次训练的任意一步。</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>损失</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>准确率</translation>
    </message>
    <message>
        <source>update {now} of {last}</source>
        <translation>第 {now} 次更新，共 {last} 次</translation>
    </message>
    <message>
        <source>epoch {now} of {last}</source>
        <translation>第 {now} 轮，共 {last} 轮</translation>
    </message>
    <message>
        <source>test</source>
        <translation>测试</translation>
    </message>
    <message>
        <source>updates</source>
        <translation>更新次数</translation>
    </message>
    <message>
        <source>epochs</source>
        <translation>轮数</translation>
    </message>
</context>
<context>
    <name>ReportList</name>
    <message>
        <source>Your report is empty. Rest the pointer on any plot or table in the main window, and press “Add to report”.</source>
        <translation>报告还是空的。把鼠标停在主窗口的任意图或表上，再点“加入报告”。</translation>
    </message>
    <message>
        <source>Write a comment</source>
        <translation>写说明</translation>
    </message>
    <message>
        <source>Reorder the report</source>
        <translation>调整报告顺序</translation>
    </message>
    <message>
        <source>Remove from the report</source>
        <translation>从报告中删除</translation>
    </message>
</context>
<context>
    <name>ResultBox</name>
    <message>
        <source>The result of your code</source>
        <translation>代码的运行结果</translation>
    </message>
</context>
<context>
    <name>RocPlot</name>
    <message>
        <source>ROC curve</source>
        <translation>ROC 曲线</translation>
    </message>
    <message>
        <source>Drag along the curve to move the threshold.</source>
        <translation>沿曲线拖动可移动阈值。</translation>
    </message>
    <message>
        <source>true positive rate, for “{name}”</source>
        <translation>真正例率（正类为“{name}”）</translation>
    </message>
    <message>
        <source>false positive rate</source>
        <translation>假正例率</translation>
    </message>
</context>
<context>
    <name>RowForm</name>
    <message>
        <source>Type this value, or paste a whole row of numbers.</source>
        <translation>输入这个值，也可以粘贴一整行数字。</translation>
    </message>
    <message>
        <source>Choose this value.</source>
        <translation>选择这一列的取值。</translation>
    </message>
</context>
<context>
    <name>RunButtons</name>
    <message>
        <source>Reset</source>
        <translation>重置</translation>
    </message>
    <message>
        <source>Go back to the same starting weights.</source>
        <translation>回到同样的初始权重。</translation>
    </message>
    <message>
        <source>Train, or pause.</source>
        <translation>训练或暂停。</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>单步</translation>
    </message>
    <message>
        <source>Go one step on.</source>
        <translation>前进一步。</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>后退</translation>
    </message>
    <message>
        <source>Go one step back.</source>
        <translation>后退一步。</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>训练</translation>
    </message>
</context>
<context>
    <name>RunParts</name>
    <message>
        <source>The model has not been trained.</source>
        <translation>模型尚未训练。</translation>
    </message>
    <message>
        <source>The first {shown} of {count} updates.</source>
        <translation>共 {count} 次更新，这里列出前 {shown} 次。</translation>
    </message>
    <message>
        <source>In standardised units.</source>
        <translation>使用标准化后的单位。</translation>
    </message>
    <message>
        <source>loss</source>
        <translation>损失</translation>
    </message>
    <message>
        <source>accuracy</source>
        <translation>准确率</translation>
    </message>
    <message>
        <source>test loss</source>
        <translation>测试损失</translation>
    </message>
    <message>
        <source>test accuracy</source>
        <translation>测试准确率</translation>
    </message>
</context>
<context>
    <name>RunsPlot</name>
    <message>
        <source>Plot of the runs</source>
        <translation>各次训练的对比图</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>损失</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>准确率</translation>
    </message>
    <message>
        <source>Run {number}</source>
        <translation>第 {number} 号</translation>
    </message>
    <message>
        <source>This run</source>
        <translation>本次训练</translation>
    </message>
    <message>
        <source>epochs</source>
        <translation>轮数</translation>
    </message>
    <message>
        <source>epochs (log scale)</source>
        <translation>轮（纵轴为对数刻度）</translation>
    </message>
    <message>
        <source>The lines are named by {settings}.</source>
        <translation>曲线按“{settings}”标注。</translation>
    </message>
    <message>
        <source>Solid: training. Dashed: test.</source>
        <translation>实线：训练。虚线：测试。</translation>
    </message>
    <message>
        <source>A dot is one seed, and a line joins the means.</source>
        <translation>每个点对应一个种子，折线连接的是平均值。</translation>
    </message>
    <message>
        <source>Lines of one colour differ in the seed.</source>
        <translation>同色的曲线只有种子不同。</translation>
    </message>
    <message>
        <source>Only the first {shown} of {count} lines are drawn; untick some runs.</source>
        <translation>共 {count} 条曲线，只画出前 {shown} 条；请取消勾选一些记录。</translation>
    </message>
</context>
<context>
    <name>RunsTable</name>
    <message>
        <source>Table of runs</source>
        <translation>训练记录表</translation>
    </message>
    <message>
        <source>Tick a run to plot it, click a title to sort, or double-click a run to open it.</source>
        <translation>勾选记录即可画出，单击表头排序，双击记录将其打开。</translation>
    </message>
</context>
<context>
    <name>RunsView</name>
    <message>
        <source>Each run that ends gets a row here. Train one, or start a sweep.</source>
        <translation>每次训练结束后都会在这里留下一条记录。请先训练一次，或开始参数扫描。</translation>
    </message>
    <message>
        <source>Plot</source>
        <translation>纵轴</translation>
    </message>
    <message>
        <source>The figure to plot.</source>
        <translation>要画出的指标。</translation>
    </message>
    <message>
        <source>against</source>
        <translation>横轴</translation>
    </message>
    <message>
        <source>What the horizontal axis shows.</source>
        <translation>横轴表示什么。</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>表格</translation>
    </message>
    <message>
        <source>Untick it for a larger plot.</source>
        <translation>取消勾选可以把图放大。</translation>
    </message>
    <message>
        <source>Epoch</source>
        <translation>轮</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Go back to the selected run, with its weights.</source>
        <translation>回到选中的那次训练，连同它的权重。</translation>
    </message>
    <message>
        <source>Name…</source>
        <translation>命名…</translation>
    </message>
    <message>
        <source>Name the selected run.</source>
        <translation>给选中的记录起个名字。</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Remove the selected run.</source>
        <translation>删除选中的记录。</translation>
    </message>
    <message>
        <source>Add the present run</source>
        <translation>加入当前的训练</translation>
    </message>
    <message>
        <source>Give it a row, although it has not ended.</source>
        <translation>虽然尚未结束，也为它留一条记录。</translation>
    </message>
    <message>
        <source>Tick all</source>
        <translation>全部勾选</translation>
    </message>
    <message>
        <source>Plot every run.</source>
        <translation>画出所有记录。</translation>
    </message>
    <message>
        <source>Untick all</source>
        <translation>全部取消勾选</translation>
    </message>
    <message>
        <source>Plot no run.</source>
        <translation>不画任何记录。</translation>
    </message>
    <message>
        <source>Remove all</source>
        <translation>全部删除</translation>
    </message>
    <message>
        <source>Empty the table.</source>
        <translation>清空表格。</translation>
    </message>
    <message>
        <source>Save as CSV…</source>
        <translation>另存为 CSV…</translation>
    </message>
    <message>
        <source>Save every run with all its settings, for a spreadsheet.</source>
        <translation>保存所有记录及其全部设置，供电子表格使用。</translation>
    </message>
    <message>
        <source>More</source>
        <translation>更多</translation>
    </message>
    <message>
        <source>What can be done with the whole table.</source>
        <translation>对整张表的操作。</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>What the table and the plot call this run.</source>
        <translation>这条记录在表格和图中显示的名称。</translation>
    </message>
    <message>
        <source>runs</source>
        <translation>训练记录</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
</context>
<context>
    <name>SentenceBar</name>
    <message>
        <source>What just happened</source>
        <translation>刚才发生了什么</translation>
    </message>
</context>
<context>
    <name>SettingsForm</name>
    <message>
        <source>More options</source>
        <translation>更多选项</translation>
    </message>
    <message>
        <source>Settings that are seldom needed.</source>
        <translation>不常用的设置。</translation>
    </message>
    <message>
        <source>Per layer</source>
        <translation>各层不同</translation>
    </message>
</context>
<context>
    <name>Setup</name>
    <message>
        <source>Question</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Use the canvas&apos;s points</source>
        <translation>使用画布上的点</translation>
    </message>
    <message>
        <source>Ask this question of your own data, not of the built-in set.</source>
        <translation>用你自己的数据研究这个问题，而不用内置数据集。</translation>
    </message>
    <message>
        <source>Vary</source>
        <translation>变量</translation>
    </message>
    <message>
        <source>The one setting that differs between the columns.</source>
        <translation>各列之间唯一不同的设置。</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>取值</translation>
    </message>
    <message>
        <source>The values to try, separated by semicolons.</source>
        <translation>要尝试的值，用分号隔开。</translation>
    </message>
    <message>
        <source>Seeds</source>
        <translation>种子数</translation>
    </message>
    <message>
        <source>How many runs to make for each value.</source>
        <translation>每个取值训练多少次。</translation>
    </message>
    <message>
        <source>Plot</source>
        <translation>纵轴</translation>
    </message>
    <message>
        <source>What the height of a dot shows.</source>
        <translation>圆点的高度表示什么。</translation>
    </message>
    <message>
        <source>Set-up</source>
        <translation>实验设置</translation>
    </message>
    <message>
        <source>Only the seed</source>
        <translation>只改变种子</translation>
    </message>
</context>
<context>
    <name>ShareButton</name>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Take these scenes away as slides, or hand them out.</source>
        <translation>把这些场景导出为幻灯片，或发给学生。</translation>
    </message>
</context>
<context>
    <name>ShareMenu</name>
    <message>
        <source>Export the lesson</source>
        <translation>导出课程</translation>
    </message>
    <message>
        <source>Slides (PPTX)…</source>
        <translation>幻灯片（PPTX）…</translation>
    </message>
    <message>
        <source>Slides without the answers…</source>
        <translation>不含答案的幻灯片…</translation>
    </message>
    <message>
        <source>Handout (PDF)…</source>
        <translation>讲义（PDF）…</translation>
    </message>
    <message>
        <source>Handout without the answers…</source>
        <translation>不含答案的讲义…</translation>
    </message>
    <message>
        <source>Lesson file…</source>
        <translation>课程文件…</translation>
    </message>
    <message>
        <source>Lesson file without the answers…</source>
        <translation>不含答案的课程文件…</translation>
    </message>
    <message>
        <source>{title} (no answers)</source>
        <translation>{title}（无答案）</translation>
    </message>
</context>
<context>
    <name>Sheets</name>
    <message>
        <source>The perceptron by hand</source>
        <translation>手算感知机</translation>
    </message>
    <message>
        <source>Answer key: {title}</source>
        <translation>参考答案：{title}</translation>
    </message>
    <message>
        <source>Here {rate}. Circles are {plus} and triangles are {minus}.</source>
        <translation>这里 {rate}。圆点为 {plus}，三角形为 {minus}。</translation>
    </message>
    <message>
        <source>Variant {number} · code {code}</source>
        <translation>第 {number} 份 · 题目编号 {code}</translation>
    </message>
    <message>
        <source>To check your steps, open code {code} in Perceptron Lab.</source>
        <translation>在感知机实验室中按编号 {code} 打开题目，即可检查你的步骤。</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>姓名</translation>
    </message>
    <message>
        <source>Student number</source>
        <translation>学号</translation>
    </message>
    <message>
        <source>Train a perceptron on the points below in the primal form, with {rate}, starting from {w} and {b}.</source>
        <translation>对下列各点，用感知机学习算法的原始形式求解。取 {rate}，初值 {w}，{b}。</translation>
    </message>
    <message>
        <source>Work out the Gram matrix. Then train a perceptron on the points below in the dual form, with {rate}, starting from {alpha} and {b}.</source>
        <translation>对下列各点，先计算 Gram 矩阵，再用感知机学习算法的对偶形式求解。取 {rate}，初值 {alpha}，{b}。</translation>
    </message>
    <message>
        <source>Train a perceptron on the points below in the primal form and, with the Gram matrix, in the dual form. Use {rate}, and start from {w}, {alpha} and {b}.</source>
        <translation>对下列各点，分别用感知机学习算法的原始形式和对偶形式（先计算 Gram 矩阵）求解。取 {rate}，初值 {w}，{alpha}，{b}。</translation>
    </message>
    <message>
        <source>In the dual form, a point is a mistake when {test}. Then {update}.</source>
        <translation>对偶形式中，若 {test}，则该点为误分类点，按 {update} 更新。</translation>
    </message>
    <message>
        <source>A point is a mistake when {test}. Then {update}.</source>
        <translation>若 {test}，则该点为误分类点，按 {update} 更新。</translation>
    </message>
    <message>
        <source>{order} Write one row for each update until no mistake is left; there are more rows than you need. Draw the points and your final line on the grid.</source>
        <translation>{order}每次更新填写一行，直到没有误分类点为止（表格不必填满）。在方格中画出各点和最终的直线。</translation>
    </message>
    <message>
        <source>The line:</source>
        <translation>直线方程：</translation>
    </message>
</context>
<context>
    <name>SheetsDialog</name>
    <message>
        <source>Each student gets a page with four points of their own, solved in {fewest} to {most} updates. The answer key is saved beside the sheets, in a second PDF.</source>
        <translation>每位学生一页，各有不同的四个点，更新 {fewest} 到 {most} 次即可解出。参考答案另存为一个 PDF，与习题单放在一起。</translation>
    </message>
    <message>
        <source>Save PDFs…</source>
        <translation>保存 PDF…</translation>
    </message>
    <message>
        <source>Make the sheets and the key.</source>
        <translation>生成习题单和参考答案。</translation>
    </message>
    <message>
        <source>Make sheets without names</source>
        <translation>生成不记名习题单</translation>
    </message>
    <message>
        <source>The perceptron by hand</source>
        <translation>手算感知机</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>It stands at the top of every sheet.</source>
        <translation>印在每份习题单的顶部。</translation>
    </message>
    <message>
        <source>Variants</source>
        <translation>份数</translation>
    </message>
    <message>
        <source>How many different sheets to make.</source>
        <translation>生成多少份不同的习题单。</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>随机种子</translation>
    </message>
    <message>
        <source>The same seed gives the same problems.</source>
        <translation>种子相同，题目就相同。</translation>
    </message>
    <message>
        <source>Form</source>
        <translation>形式</translation>
    </message>
    <message>
        <source>Work with w, with α, or with both.</source>
        <translation>用 w 计算、用 α 计算，或两者都要。</translation>
    </message>
    <message>
        <source>Both</source>
        <translation>两种形式</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>选点顺序</translation>
    </message>
    <message>
        <source>Which mistake has to be taken next.</source>
        <translation>下一步必须选哪个误分类点。</translation>
    </message>
    <message>
        <source>homework-{seed}</source>
        <translation>作业-{seed}</translation>
    </message>
    <message>
        <source>{name}-key</source>
        <translation>{name}-答案</translation>
    </message>
</context>
<context>
    <name>ShortcutSheet</name>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>键盘快捷键</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Close this window.</source>
        <translation>关闭此窗口。</translation>
    </message>
    <message>
        <source>Go to the next control or picture</source>
        <translation>转到下一个控件或图</translation>
    </message>
    <message>
        <source>Move the cross in a picture</source>
        <translation>在图中移动十字光标</translation>
    </message>
    <message>
        <source>Move it finely</source>
        <translation>微调十字光标</translation>
    </message>
    <message>
        <source>Click there, which adds a point</source>
        <translation>在该处单击，即添加一个点</translation>
    </message>
    <message>
        <source>Add a point of the other class</source>
        <translation>添加一个另一类的点</translation>
    </message>
    <message>
        <source>Take hold, to drag; Enter lets go</source>
        <translation>按住拖动，Enter 松开</translation>
    </message>
    <message>
        <source>Leave a field, or presenter mode</source>
        <translation>离开输入框或演示模式</translation>
    </message>
    <message>
        <source>Turn a picture in three dimensions</source>
        <translation>旋转三维图</translation>
    </message>
    <message>
        <source>Zoom it</source>
        <translation>缩放三维图</translation>
    </message>
    <message>
        <source>Turn it back</source>
        <translation>恢复原来的视角</translation>
    </message>
    <message>
        <source>Step through backpropagation</source>
        <translation>逐步演示反向传播</translation>
    </message>
    <message>
        <source>Next action</source>
        <translation>下一个动作</translation>
    </message>
    <message>
        <source>Previous action</source>
        <translation>上一个动作</translation>
    </message>
    <message>
        <source>Step the run, or go back</source>
        <translation>单步前进或后退</translation>
    </message>
    <message>
        <source>Blank the screen</source>
        <translation>黑屏</translation>
    </message>
    <message>
        <source>Make it white</source>
        <translation>白屏</translation>
    </message>
    <message>
        <source>Go to scene 12</source>
        <translation>跳到第 12 个场景</translation>
    </message>
    <message>
        <source>Go to the first scene, or the last</source>
        <translation>跳到第一个或最后一个场景</translation>
    </message>
    <message>
        <source>Pen; E then erases the ink</source>
        <translation>画笔；再按 E 擦除笔迹</translation>
    </message>
    <message>
        <source>Draw points</source>
        <translation>画点</translation>
    </message>
    <message>
        <source>Drawing</source>
        <translation>绘图</translation>
    </message>
    <message>
        <source>Choose the class</source>
        <translation>选择类别</translation>
    </message>
    <message>
        <source>Without a mouse</source>
        <translation>不用鼠标操作</translation>
    </message>
    <message>
        <source>In the panels</source>
        <translation>在右侧面板中</translation>
    </message>
    <message>
        <source>Presenting a lesson</source>
        <translation>放映课程时</translation>
    </message>
</context>
<context>
    <name>SpacePanel</name>
    <message>
        <source>Features</source>
        <translation>特征</translation>
    </message>
    <message>
        <source>The points along any three features.</source>
        <translation>以任意三个特征为坐标轴显示样本。</translation>
    </message>
    <message>
        <source>Hidden units</source>
        <translation>隐藏单元</translation>
    </message>
    <message>
        <source>The points as three units see them.</source>
        <translation>以三个单元的输出为坐标轴显示样本。</translation>
    </message>
    <message>
        <source>Surface</source>
        <translation>输出曲面</translation>
    </message>
    <message>
        <source>The model&apos;s output as a height.</source>
        <translation>把模型的输出画成高度。</translation>
    </message>
    <message>
        <source>Edge on</source>
        <translation>侧视</translation>
    </message>
    <message>
        <source>Turn until the plane looks like a line.</source>
        <translation>旋转到平面看起来是一条直线的角度。</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>层</translation>
    </message>
    <message>
        <source>The hidden layer whose view is shown.</source>
        <translation>显示哪个隐藏层的视角。</translation>
    </message>
    <message>
        <source>What this axis shows.</source>
        <translation>这条坐标轴显示的量。</translation>
    </message>
    <message>
        <source>First axis</source>
        <translation>第一条坐标轴</translation>
    </message>
    <message>
        <source>Second axis</source>
        <translation>第二条坐标轴</translation>
    </message>
    <message>
        <source>Upright axis</source>
        <translation>竖直坐标轴</translation>
    </message>
    <message>
        <source>Score in place of probability</source>
        <translation>显示得分而不是概率</translation>
    </message>
    <message>
        <source>Show the score, before it is turned into a probability.</source>
        <translation>显示转换成概率之前的得分。</translation>
    </message>
    <message>
        <source>Lift</source>
        <translation>升维</translation>
    </message>
    <message>
        <source>Raise the points from the floor to their height.</source>
        <translation>把样本从底面升到各自的高度。</translation>
    </message>
    <message>
        <source>Three dimensions</source>
        <translation>三维视图</translation>
    </message>
    <message>
        <source>fit</source>
        <translation>拟合</translation>
    </message>
    <message>
        <source>boundary</source>
        <translation>决策边界</translation>
    </message>
    <message>
        <source>A slice: the rest is held at its mean</source>
        <translation>切片：其余特征固定在均值</translation>
    </message>
    <message>
        <source>A sample of {count} points</source>
        <translation>抽样显示 {count} 个点</translation>
    </message>
    <message>
        <source>the rest, weighted</source>
        <translation>其余特征的加权和</translation>
    </message>
    <message>
        <source>Layer {number}</source>
        <translation>第 {number} 层</translation>
    </message>
    <message>
        <source>unit {number}</source>
        <translation>单元 {number}</translation>
    </message>
    <message>
        <source>top probability</source>
        <translation>最大概率</translation>
    </message>
    <message>
        <source>score</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>top score</source>
        <translation>最高得分</translation>
    </message>
</context>
<context>
    <name>SpaceView</name>
    <message>
        <source>Drag, or press Alt and an arrow, to turn it. Ctrl with the wheel, or Alt with + or −, zooms. A double click goes back to the first view.</source>
        <translation>拖动或按 Alt 加方向键可以旋转；Ctrl 加滚轮，或 Alt 加 +、− 可以缩放；双击恢复初始视角。</translation>
    </message>
</context>
<context>
    <name>SpeakerView</name>
    <message>
        <source>Speaker notes</source>
        <translation>演讲者备注</translation>
    </message>
    <message>
        <source>Go on (Page Down).</source>
        <translation>继续（Page Down）。</translation>
    </message>
    <message>
        <source>Show the lecture on this display, and the notes on the other.</source>
        <translation>在这块屏幕上放映，在另一块上显示备注。</translation>
    </message>
    <message>
        <source>Swap displays</source>
        <translation>交换屏幕</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>后退</translation>
    </message>
    <message>
        <source>Take one action back (Page Up).</source>
        <translation>退回一个动作（Page Up）。</translation>
    </message>
    <message>
        <source>Blank the screen</source>
        <translation>黑屏</translation>
    </message>
    <message>
        <source>Black the screen out, or bring it back.</source>
        <translation>让屏幕变黑，或恢复画面。</translation>
    </message>
    <message>
        <source>Reset the clock</source>
        <translation>重新计时</translation>
    </message>
    <message>
        <source>Count the time from now.</source>
        <translation>从现在开始计时。</translation>
    </message>
    <message>
        <source>Next scene</source>
        <translation>下一场景</translation>
    </message>
    <message>
        <source>{place} · action {done} of {count}</source>
        <translation>{place} · 动作 {done} / {count}</translation>
    </message>
    <message>
        <source>The end</source>
        <translation>结束</translation>
    </message>
    <message>
        <source>This scene has no notes.</source>
        <translation>这个场景没有备注。</translation>
    </message>
</context>
<context>
    <name>SprayTool</name>
    <message>
        <source>Spray</source>
        <translation>喷洒</translation>
    </message>
</context>
<context>
    <name>SpreadPlot</name>
    <message>
        <source>The runs</source>
        <translation>各次训练</translation>
    </message>
    <message>
        <source>Each run will appear here as a dot.</source>
        <translation>每次训练都会在这里显示为一个圆点。</translation>
    </message>
    <message>
        <source>(each grid line is a power of ten)</source>
        <translation>（相邻网格线相差十倍）</translation>
    </message>
    <message>
        <source>diverged</source>
        <translation>已发散</translation>
    </message>
</context>
<context>
    <name>StepPanel</name>
    <message>
        <source>The weights now; type others, separated by commas.</source>
        <translation>当前的权重；可输入新值，用逗号隔开。</translation>
    </message>
    <message>
        <source>The bias now; type another.</source>
        <translation>当前的偏置；可输入新值。</translation>
    </message>
    <message>
        <source>Neuron</source>
        <translation>神经元</translation>
    </message>
    <message>
        <source>Inputs, weights, bias, sum and sign.</source>
        <translation>输入、权重、偏置、求和与符号。</translation>
    </message>
    <message>
        <source>Weight space</source>
        <translation>权重空间</translation>
    </message>
    <message>
        <source>The update as one arrow added to another.</source>
        <translation>把更新看作两个向量相加。</translation>
    </message>
    <message>
        <source>Updates</source>
        <translation>各次更新</translation>
    </message>
    <message>
        <source>The updates so far, as a table.</source>
        <translation>用表格列出迄今的各次更新。</translation>
    </message>
    <message>
        <source>The arithmetic below is in standardised units.</source>
        <translation>下面的计算使用标准化后的单位。</translation>
    </message>
    <message>
        <source>Above is the pocket&apos;s line; below, the last update.</source>
        <translation>上面是口袋中的直线，下面是最后一次更新。</translation>
    </message>
    <message>
        <source>The same step as gradient descent</source>
        <translation>从梯度下降看这一步</translation>
    </message>
    <message>
        <source>A point is a mistake when</source>
        <translation>误分类的条件</translation>
    </message>
    <message>
        <source>and then</source>
        <translation>此时更新</translation>
    </message>
    <message>
        <source>No update</source>
        <translation>不更新</translation>
    </message>
    <message>
        <source>The point is on the correct side.</source>
        <translation>该点在正确的一侧。</translation>
    </message>
    <message>
        <source>Update {count}</source>
        <translation>第 {count} 次更新</translation>
    </message>
    <message>
        <source>The last update</source>
        <translation>最后一次更新</translation>
    </message>
    <message>
        <source>Each class has its own w and b. When a point&apos;s class does not score strictly highest, ηx is added to that class&apos;s w and taken from its best rival&apos;s.</source>
        <translation>每一类各有自己的 w 和 b。若一个点所属类别的得分不是严格最高，就给该类的 w 加上 ηx，并从其余类别中得分最高者的 w 中减去 ηx。</translation>
    </message>
    <message>
        <source>With more than two classes</source>
        <translation>多于两类时</translation>
    </message>
    <message>
        <source>lead over the best rival</source>
        <translation>比其余最高得分多出</translation>
    </message>
    <message>
        <source>Added to “{name}”</source>
        <translation>加到“{name}”</translation>
    </message>
    <message>
        <source>Taken from “{name}”</source>
        <translation>从“{name}”减去</translation>
    </message>
    <message>
        <source>Test of point {number}</source>
        <translation>检验第 {number} 个样本</translation>
    </message>
</context>
<context>
    <name>StepRow</name>
    <message>
        <source>A number, such as −0.5 or 2/3.</source>
        <translation>一个数，如 −0.5 或 2/3。</translation>
    </message>
    <message>
        <source>“{text}” is not a number.</source>
        <translation>“{text}”不是数。</translation>
    </message>
</context>
<context>
    <name>Summary</name>
    <message>
        <source>Summary</source>
        <translation>汇总</translation>
    </message>
    <message>
        <source>A dot is one run; the thick line is the median, and the box holds the middle half. “All right” is the share of runs that get every training point right.</source>
        <translation>一个圆点是一次训练；粗线是中位数，方框内是居中的一半。“全对”是把所有训练点都分对的训练所占的比例。</translation>
    </message>
    <message>
        <source>What to look for</source>
        <translation>观察要点</translation>
    </message>
</context>
<context>
    <name>SweepCard</name>
    <message>
        <source>Vary</source>
        <translation>变量</translation>
    </message>
    <message>
        <source>And also</source>
        <translation>另一个变量</translation>
    </message>
    <message>
        <source>A setting that differs between the runs.</source>
        <translation>在各次训练之间改变的设置。</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>取值</translation>
    </message>
    <message>
        <source>The values to try, separated by semicolons.</source>
        <translation>要尝试的值，用分号隔开。</translation>
    </message>
    <message>
        <source>Seeds</source>
        <translation>种子数</translation>
    </message>
    <message>
        <source>How many runs to make for each value.</source>
        <translation>每个取值训练多少次。</translation>
    </message>
    <message>
        <source>Train every combination in turn, or stop doing so.</source>
        <translation>依次训练每一种组合，或停止训练。</translation>
    </message>
    <message>
        <source>Compare linear with MLP</source>
        <translation>比较线性模型与 MLP</translation>
    </message>
    <message>
        <source>Train without and with hidden layers.</source>
        <translation>不用和使用隐藏层，各训练一次。</translation>
    </message>
    <message>
        <source>Compare starting weights</source>
        <translation>比较初始权重</translation>
    </message>
    <message>
        <source>Train from 0, N(0, 0.01²) and N(0, 1) in turn.</source>
        <translation>依次从 0、N(0, 0.01²) 和 N(0, 1) 开始训练。</translation>
    </message>
    <message>
        <source>Compare with shuffled pixels</source>
        <translation>与打乱像素对比</translation>
    </message>
    <message>
        <source>Train on the images as they are, and with their pixels shuffled.</source>
        <translation>分别用原图和打乱像素后的图片训练。</translation>
    </message>
    <message>
        <source>The other settings are those under Model.</source>
        <translation>其余设置沿用“模型”一栏。</translation>
    </message>
    <message>
        <source>Ready-made sweeps</source>
        <translation>现成的对比</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>参数扫描</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Stop the sweep</source>
        <translation>停止扫描</translation>
    </message>
    <message>
        <source>Train {count:run|runs}</source>
        <translation>训练 {count} 次</translation>
    </message>
</context>
<context>
    <name>SweepEdits</name>
    <message>
        <source>Seeds</source>
        <translation>种子数</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>参数扫描</translation>
    </message>
    <message>
        <source>Set up the sweep</source>
        <translation>设置参数扫描</translation>
    </message>
</context>
<context>
    <name>SweepForm</name>
    <message>
        <source>Vary</source>
        <translation>变量</translation>
    </message>
    <message>
        <source>The one setting that differs.</source>
        <translation>唯一变化的那项设置。</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>取值</translation>
    </message>
    <message>
        <source>The values to try, separated by semicolons.</source>
        <translation>要尝试的值，用分号隔开。</translation>
    </message>
</context>
<context>
    <name>TableEdits</name>
    <message>
        <source>Add to the table</source>
        <translation>加入训练记录</translation>
    </message>
    <message>
        <source>Name the run</source>
        <translation>给记录命名</translation>
    </message>
    <message>
        <source>Choose the runs to plot</source>
        <translation>选择要画出的记录</translation>
    </message>
    <message>
        <source>Remove from the table</source>
        <translation>删除训练记录</translation>
    </message>
    <message>
        <source>Open a run</source>
        <translation>打开一次训练</translation>
    </message>
</context>
<context>
    <name>TableOptions</name>
    <message>
        <source>Text columns to use</source>
        <translation>要使用的文本列</translation>
    </message>
    <message>
        <source>Give the model a 0 or 1 for each of the column&apos;s values but the first.</source>
        <translation>除第一种取值外，该列的每种取值都作为一个 0/1 特征交给模型。</translation>
    </message>
    <message>
        <source>Fill gaps with the mean</source>
        <translation>用均值填补缺失值</translation>
    </message>
    <message>
        <source>Keep the rows with gaps, and give each gap the mean of the training rows.</source>
        <translation>保留有缺失值的行，并用训练集的均值填补。</translation>
    </message>
    <message>
        <source>Change the features</source>
        <translation>修改特征</translation>
    </message>
    <message>
        <source>Fill the gaps</source>
        <translation>填补缺失值</translation>
    </message>
    <message>
        <source>Skip rows with gaps</source>
        <translation>跳过有缺失值的行</translation>
    </message>
</context>
<context>
    <name>TablePanel</name>
    <message>
        <source>Text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>Copy the whole table to the clipboard.</source>
        <translation>把整张表复制到剪贴板。</translation>
    </message>
    <message>
        <source>Copy as</source>
        <translation>复制为</translation>
    </message>
    <message>
        <source>In standardised units.</source>
        <translation>使用标准化后的单位。</translation>
    </message>
    <message>
        <source>One w and b for each class: {names}.</source>
        <translation>每类各有一组 w 和 b：{names}。</translation>
    </message>
</context>
<context>
    <name>Tabs</name>
    <message>
        <source>More</source>
        <translation>更多</translation>
    </message>
    <message>
        <source>Show the other panels.</source>
        <translation>显示其他面板。</translation>
    </message>
</context>
<context>
    <name>Terms</name>
    <message>
        <source>Work with w and b.</source>
        <translation>用 w 和 b 计算。</translation>
    </message>
    <message>
        <source>Work with one α for each point, and b.</source>
        <translation>用每个点的 α 和 b 计算。</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>选点顺序</translation>
    </message>
    <message>
        <source>Which mistake has to be taken next.</source>
        <translation>下一步必须选哪个误分类点。</translation>
    </message>
    <message>
        <source>A mistake: {test}
Its update: {update}</source>
        <translation>误分类条件：{test}
更新规则：{update}</translation>
    </message>
    <message>
        <source>Change the exercise</source>
        <translation>修改题目</translation>
    </message>
</context>
<context>
    <name>Tiles</name>
    <message>
        <source>The compared models</source>
        <translation>对比的模型</translation>
    </message>
    <message>
        <source>across: {across} · up: {up}</source>
        <translation>横轴：{across} · 纵轴：{up}</translation>
    </message>
    <message>
        <source>Training…</source>
        <translation>训练中…</translation>
    </message>
    <message>
        <source>disc: predicted class</source>
        <translation>底色：预测的类别</translation>
    </message>
    <message>
        <source>A slice</source>
        <translation>切片</translation>
    </message>
</context>
<context>
    <name>TimelineBar</name>
    <message>
        <source>Timeline</source>
        <translation>时间轴</translation>
    </message>
    <message>
        <source>Drag to any step of this run.</source>
        <translation>拖到本次训练的任意一步。</translation>
    </message>
    <message>
        <source>{position} of {last}</source>
        <translation>{position} / {last}</translation>
    </message>
    <message>
        <source>{position} · epoch {epoch}</source>
        <translation>{position} · 第 {epoch} 轮</translation>
    </message>
    <message>
        <source>the end</source>
        <translation>已结束</translation>
    </message>
</context>
<context>
    <name>Toolbar</name>
    <message>
        <source>Menu</source>
        <translation>菜单</translation>
    </message>
    <message>
        <source>Every command.</source>
        <translation>所有命令。</translation>
    </message>
    <message>
        <source>Leave presenter mode (Esc).</source>
        <translation>退出演示模式（Esc）。</translation>
    </message>
    <message>
        <source>Leave presenter mode</source>
        <translation>退出演示模式</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>后退</translation>
    </message>
    <message>
        <source>Go one step back (Ctrl+Left).</source>
        <translation>后退一步（Ctrl+←）。</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>训练</translation>
    </message>
    <message>
        <source>Train, or pause (Space).</source>
        <translation>训练或暂停（空格键）。</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>单步</translation>
    </message>
    <message>
        <source>Go one step on (Ctrl+Right).</source>
        <translation>前进一步（Ctrl+→）。</translation>
    </message>
    <message>
        <source>Let clicks add, move and erase points.</source>
        <translation>允许用点击添加、移动和擦除样本点。</translation>
    </message>
    <message>
        <source>Draw points</source>
        <translation>画点</translation>
    </message>
    <message>
        <source>Write over the screen.</source>
        <translation>在屏幕上书写。</translation>
    </message>
    <message>
        <source>Pen</source>
        <translation>画笔</translation>
    </message>
    <message>
        <source>Erase the ink</source>
        <translation>擦除笔迹</translation>
    </message>
    <message>
        <source>Wipe off what the pen wrote here (E).</source>
        <translation>擦掉这个场景上的笔迹（E）。</translation>
    </message>
    <message>
        <source>Black the screen out until the next key or touch (B).</source>
        <translation>让屏幕变黑，按任意键或触摸即恢复（B）。</translation>
    </message>
    <message>
        <source>Blank the screen</source>
        <translation>黑屏</translation>
    </message>
    <message>
        <source>Jump to any scene (Ctrl+J).</source>
        <translation>跳到任意一个场景（Ctrl+J）。</translation>
    </message>
    <message>
        <source>Take one action back (Page Up).</source>
        <translation>退回一个动作（Page Up）。</translation>
    </message>
    <message>
        <source>Go on (Page Down).</source>
        <translation>继续（Page Down）。</translation>
    </message>
</context>
<context>
    <name>TrainingCard</name>
    <message>
        <source>Training</source>
        <translation>训练</translation>
    </message>
</context>
<context>
    <name>Transport</name>
    <message>
        <source>Reset</source>
        <translation>重置</translation>
    </message>
</context>
<context>
    <name>TransportBar</name>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>From one step every two seconds to flat out.</source>
        <translation>从两秒一步到全速。</translation>
    </message>
    <message>
        <source>result only</source>
        <translation>只显示结果</translation>
    </message>
    <message>
        <source>flat out</source>
        <translation>全速</translation>
    </message>
</context>
<context>
    <name>TryView</name>
    <message>
        <source>Paste</source>
        <translation>粘贴</translation>
    </message>
    <message>
        <source>Use the picture on the clipboard.</source>
        <translation>使用剪贴板里的图片。</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>清空</translation>
    </message>
    <message>
        <source>Your image beside some test images</source>
        <translation>你的图片与几张测试图片</translation>
    </message>
    <message>
        <source>Start from an empty pad.</source>
        <translation>清空画板，重新开始。</translation>
    </message>
    <message>
        <source>Selected image</source>
        <translation>所选图片</translation>
    </message>
    <message>
        <source>Paint over the test image chosen under Mistakes.</source>
        <translation>在“错误”中选中的测试图片上继续画。</translation>
    </message>
    <message>
        <source>Photo…</source>
        <translation>照片…</translation>
    </message>
    <message>
        <source>Open a picture file.</source>
        <translation>打开图片文件。</translation>
    </message>
    <message>
        <source>Framed: the 28 × 28 that the model gets. Beside it are test images.</source>
        <translation>加框的是模型实际得到的 28 × 28 图片，旁边是测试图片。</translation>
    </message>
    <message>
        <source>Yours is given their shades, size and centring.</source>
        <translation>你的图片已按它们的明暗、大小和位置调整。</translation>
    </message>
    <message>
        <source>Fill shapes in: the model has seen no outlines.</source>
        <translation>请把形状涂实：模型没见过只有轮廓的图。</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>图片</translation>
    </message>
    <message>
        <source>Open a photo</source>
        <translation>打开照片</translation>
    </message>
</context>
<context>
    <name>TwoLinesPanel</name>
    <message>
        <source>Band</source>
        <translation>带状</translation>
    </message>
    <message>
        <source>Two parallel lines, combined by one output unit.</source>
        <translation>两条平行直线，由一个输出单元组合。</translation>
    </message>
    <message>
        <source>Crossing lines</source>
        <translation>相交直线</translation>
    </message>
    <message>
        <source>Two crossing lines, whose signs are multiplied.</source>
        <translation>两条相交的直线，符号相乘。</translation>
    </message>
    <message>
        <source>This line&apos;s w₁, w₂ and b; or drag it on the canvas.</source>
        <translation>这条直线的 w₁、w₂ 和 b；也可以在画布上拖动它。</translation>
    </message>
    <message>
        <source>The output&apos;s weights, separated by commas.</source>
        <translation>输出单元的权重，用逗号隔开。</translation>
    </message>
    <message>
        <source>Weights</source>
        <translation>权重</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>反号</translation>
    </message>
    <message>
        <source>Change every sign.</source>
        <translation>改变所有的符号。</translation>
    </message>
    <message>
        <source>Truth table</source>
        <translation>真值表</translation>
    </message>
    <message>
        <source>Make it trainable</source>
        <translation>改为可训练的网络</translation>
    </message>
    <message>
        <source>Turn the steps into sigmoids, and train a network that starts from these lines.</source>
        <translation>把阶跃函数换成 sigmoid，从这两条直线出发训练网络。</translation>
    </message>
    <message>
        <source>Start from</source>
        <translation>初始摆法</translation>
    </message>
    <message>
        <source>top o</source>
        <translation>最大的 o</translation>
    </message>
    <message>
        <source>point</source>
        <translation>点</translation>
    </message>
    <message>
        <source>answer</source>
        <translation>预测</translation>
    </message>
    <message>
        <source>class</source>
        <translation>类别</translation>
    </message>
</context>
<context>
    <name>UnitSumPanel</name>
    <message>
        <source>Train again with one unit fewer.</source>
        <translation>减少一个单元，重新训练。</translation>
    </message>
    <message>
        <source>Train again with one unit more.</source>
        <translation>增加一个单元，重新训练。</translation>
    </message>
    <message>
        <source>Draw a target</source>
        <translation>画目标曲线</translation>
    </message>
    <message>
        <source>Then draw any curve on the canvas, for the network to learn.</source>
        <translation>然后在画布上随手画一条曲线，让网络去拟合。</translation>
    </message>
    <message>
        <source>Add up</source>
        <translation>逐个叠加</translation>
    </message>
    <message>
        <source>Add the units in, one at a time.</source>
        <translation>把单元的输出一个一个加上去。</translation>
    </message>
    <message>
        <source>There is no hidden layer. Add one on the Network tab.</source>
        <translation>没有隐藏层。请在“网络”面板中添加。</translation>
    </message>
    <message>
        <source>{count:unit|units}</source>
        <translation>{count} 个单元</translation>
    </message>
    <message>
        <source>loss {loss}</source>
        <translation>损失 {loss}</translation>
    </message>
    <message>
        <source>Change the network</source>
        <translation>修改网络</translation>
    </message>
</context>
<context>
    <name>UnitSumPicture</name>
    <message>
        <source>A curve built from units</source>
        <translation>由单元叠加出的曲线</translation>
    </message>
    <message>
        <source>The units</source>
        <translation>各个单元</translation>
    </message>
    <message>
        <source>Their sum</source>
        <translation>它们的和</translation>
    </message>
    <message>
        <source>The first {count}</source>
        <translation>前 {count} 个之和</translation>
    </message>
    <message>
        <source>Each unit</source>
        <translation>各个单元</translation>
    </message>
</context>
<context>
    <name>UpdatesView</name>
    <message>
        <source>The update as pictures</source>
        <translation>用图片表示的一次更新</translation>
    </message>
    <message>
        <source>The latest mistakes</source>
        <translation>最近的误分类图片</translation>
    </message>
    <message>
        <source>In w, orange pixels speak for “{minus}” (−1), and blue for “{plus}” (+1).</source>
        <translation>在 w 中，橙色像素支持“{minus}”（−1），蓝色像素支持“{plus}”（+1）。</translation>
    </message>
    <message>
        <source>x: {name}</source>
        <translation>x：{name}</translation>
    </message>
    <message>
        <source>w before</source>
        <translation>更新前的 w</translation>
    </message>
    <message>
        <source>w after</source>
        <translation>更新后的 w</translation>
    </message>
    <message>
        <source>the first mistake</source>
        <translation>第一张误分类的图片</translation>
    </message>
</context>
<context>
    <name>VerdictCard</name>
    <message>
        <source>The image</source>
        <translation>图片</translation>
    </message>
    <message>
        <source>Blue pixels speak for the model&apos;s answer, and orange ones against it.</source>
        <translation>蓝色像素支持模型的答案，橙色像素反对。</translation>
    </message>
    <message>
        <source>Each pixel times its weight</source>
        <translation>各像素乘以其权重</translation>
    </message>
    <message>
        <source>Blue pixels speak for +1, and orange ones for −1.</source>
        <translation>蓝色像素支持 +1，橙色像素支持 −1。</translation>
    </message>
    <message>
        <source>Your image is taken for “{best}”</source>
        <translation>你的图片被认成“{best}”</translation>
    </message>
    <message>
        <source>“{true}”, taken for “{best}”</source>
        <translation>“{true}”被认成“{best}”</translation>
    </message>
    <message>
        <source>“{true}”, recognised</source>
        <translation>“{true}”，识别正确</translation>
    </message>
    <message>
        <source>The 28 × 28 input</source>
        <translation>28 × 28 的输入</translation>
    </message>
    <message>
        <source>Pixels for and against</source>
        <translation>支持与反对的像素</translation>
    </message>
</context>
<context>
    <name>ViewChooser</name>
    <message>
        <source>View</source>
        <translation>视图</translation>
    </message>
    <message>
        <source>What the canvas&apos;s axes show (V).</source>
        <translation>画布的两条坐标轴表示什么（V）。</translation>
    </message>
    <message>
        <source>Next view</source>
        <translation>下一个视图</translation>
    </message>
</context>
<context>
    <name>ViewMenu</name>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Panel</source>
        <translation>面板</translation>
    </message>
    <message>
        <source>Next panel</source>
        <translation>下一个面板</translation>
    </message>
    <message>
        <source>Previous panel</source>
        <translation>上一个面板</translation>
    </message>
    <message>
        <source>Enlarge the middle</source>
        <translation>放大中间区域</translation>
    </message>
    <message>
        <source>Enlarge the right panel</source>
        <translation>放大右侧面板</translation>
    </message>
    <message>
        <source>Present on</source>
        <translation>演示所用的显示器</translation>
    </message>
    <message>
        <source>Larger when presenting</source>
        <translation>演示时放大</translation>
    </message>
    <message>
        <source>Smaller when presenting</source>
        <translation>演示时缩小</translation>
    </message>
    <message>
        <source>Highlight the pointer when presenting</source>
        <translation>演示时突出显示指针</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>高对比度</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>主题</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>浅色</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>The second display, if there is one</source>
        <translation>第二块屏幕（如果有）</translation>
    </message>
    <message>
        <source>{name} ({width} × {height})</source>
        <translation>{name}（{width} × {height}）</translation>
    </message>
</context>
<context>
    <name>WalkView</name>
    <message>
        <source>One step of backpropagation</source>
        <translation>反向传播的一步</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>网络</translation>
    </message>
    <message>
        <source>The numbers of this stage</source>
        <translation>本阶段的数值</translation>
    </message>
</context>
<context>
    <name>WeightBars</name>
    <message>
        <source>Weights</source>
        <translation>权重</translation>
    </message>
</context>
<context>
    <name>WeightFields</name>
    <message>
        <source>This network has too many weights to list. Click a link or a unit on the Network tab to type one.</source>
        <translation>这个网络的权重太多，无法全部列出。请在“网络”页点击连线或单元来输入。</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>输出</translation>
    </message>
    <message>
        <source>Layer {number}</source>
        <translation>第 {number} 层</translation>
    </message>
    <message>
        <source>Type a number and press Enter.</source>
        <translation>输入一个数后按 Enter。</translation>
    </message>
</context>
<context>
    <name>WeightSpace</name>
    <message>
        <source>Weight space</source>
        <translation>权重空间</translation>
    </message>
    <message>
        <source>2 of {count} weights</source>
        <translation>{count} 个权重中的 2 个</translation>
    </message>
    <message>
        <source>before</source>
        <translation>更新前</translation>
    </message>
</context>
<context>
    <name>WeightsPanel</name>
    <message>
        <source>For one standard deviation</source>
        <translation>按一个标准差折算</translation>
    </message>
    <message>
        <source>Multiply each weight by its feature&apos;s standard deviation, so that features in different units can be compared.</source>
        <translation>把每个权重乘以对应特征的标准差，单位不同的特征就可以相互比较。</translation>
    </message>
    <message>
        <source>This model&apos;s boundary is curved, so it has no weights.</source>
        <translation>这个模型的决策边界是曲面，没有权重向量。</translation>
    </message>
    <message>
        <source>A bar to the right raises the prediction as its feature grows.</source>
        <translation>条形向右，表示该特征越大，预测值越大。</translation>
    </message>
    <message>
        <source>A bar to the right speaks for class “{name}”.</source>
        <translation>条形向右，表示该特征越大，越倾向于类别“{name}”。</translation>
    </message>
    <message>
        <source>Choose another class above the canvas to see its weights.</source>
        <translation>在画布上方改选其他类别，可以查看它的权重。</translation>
    </message>
    <message>
        <source>These are the {count} largest of {total} weights.</source>
        <translation>这里只列出 {total} 个权重中绝对值最大的 {count} 个。</translation>
    </message>
</context>
<context>
    <name>WeightsView</name>
    <message>
        <source>First-layer weights</source>
        <translation>第一层的权重</translation>
    </message>
    <message>
        <source>Put the pixels back in order</source>
        <translation>把像素放回原位</translation>
    </message>
    <message>
        <source>Undo the shuffling in these pictures, to see what the weights have learnt.</source>
        <translation>在这些图里撤销打乱，看看权重学到了什么。</translation>
    </message>
    <message>
        <source>One picture for each unit: blue pixels raise its score and orange ones lower it. The deepest colour is ±{full}.</source>
        <translation>每个单元一张图：蓝色像素提高它的得分，橙色像素降低它的得分。最深的颜色表示 ±{full}。</translation>
    </message>
</context>
<context>
    <name>WordsBox</name>
    <message>
        <source>One language is enough: it is then shown in both.</source>
        <translation>只写一种语言即可：两种语言下都会显示它。</translation>
    </message>
</context>
<context>
    <name>Workspace</name>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Show or hide the settings on the left.</source>
        <translation>显示或隐藏左侧的设置。</translation>
    </message>
</context>
<context>
    <name>WorkspaceSession</name>
    <message>
        <source>Training</source>
        <translation>训练</translation>
    </message>
</context>
<context>
    <name>_Editors</name>
    <message>
        <source>Class</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>This point&apos;s class.</source>
        <translation>这个点的类别。</translation>
    </message>
</context>
<context>
    <name>_Rows</name>
    <message>
        <source>Test</source>
        <translation>测试</translation>
    </message>
    <message>
        <source>Edit a point</source>
        <translation>编辑点</translation>
    </message>
</context>
</TS>
